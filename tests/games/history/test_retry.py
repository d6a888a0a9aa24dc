"""A game that begins in the middle of a replay."""

import pytest

from tests.api.answers import faulty_fields
from tests.client import LOSS, WIN, WINNING_SEED, part
from tests.cups.helpers import finish
from tests.players.verifying import verify


@pytest.fixture(autouse=True)
def verified_afterwards(anyone):
    yield
    assert "No differences" in verify()


def retry(player, game, seq, expect=201, **more):
    return player.start(expect, retry={"game": game["id"], "seq": seq}, **more)


def test_it_deals_the_position_before_the_action_with_the_same_redeals(ada):
    game = ada.start(variant="classic", seed="1")
    before = ada.play(game, [{"type": "move", "card": "JS"}, {"type": "pause"}])
    redealt = ada.play(game, [{"type": "resume"}, {"type": "redeal"}])
    ada.do(game, "abandon")
    assert retry(ada, game, 1)["board"] == game["board"]
    assert part(retry(ada, game, 5), "board", "redeals_left") == (redealt["board"], 2)
    again = retry(ada, game, 3)
    assert part(again, "board", "paused", "can_undo") == (before["board"], False, True)
    assert part(again, "mode", "variant", "seed") == ("retry", "classic", "1")
    assert ada.do(again, "redeal")["board"] == redealt["board"]


def test_the_last_position_is_dealt_only_if_play_could_have_gone_on(ada, clock):
    game = ada.start(variant="mini", seed=WINNING_SEED, actions=WIN[:3])
    ada.start(variant="mini", seed=WINNING_SEED)  # This replaces the game, and logs no action.
    assert retry(ada, game, 4)["board"] == game["board"]
    won = ada.win(clock)
    assert faulty_fields(retry(ada, won, won["version"] + 1, "invalid")) == ["retry.seq"]


def test_it_counts_in_no_figure_as_a_win_or_a_loss_and_replaces_no_other_mode(ada, bob, clock):
    won, own, figures = ada.win(clock), bob.start(seed="1"), bob.figures()
    retry(bob, won, 5)
    last = retry(bob, won, len(WIN), key="k")
    assert retry(bob, won, len(WIN), key="k")["id"] == last["id"]
    retry(bob, won, 3, "idempotency_key_reused", key="k")
    ended = bob.play(last, WIN[-1:])
    assert part(ended, "status", "ranked", "new_records") == ("won", False, [])
    assert (bob.figures(), bob.reload(own)["status"]) == (figures, "active")


def test_every_seq_gives_the_state_before_it_also_in_a_retry_of_a_retry(ada):
    def state(game):
        return part(game, "board", "legal_moves", "undo_stack", "moves", "redeals_left")

    game, states = ada.start(variant="montana", seed="1"), []
    first_round = "move", "move", "undo", "pause", "resume", "move"
    for kind in (*first_round, "redeal", "move", "move", "undo", "abandon"):
        states.append(state(game))
        game = ada.play(game, [{"type": kind} | (game["legal_moves"][0] if kind == "move" else {})])
    assert [state(retry(ada, game, seq)) for seq in range(1, 12)] == states
    again = ada.do(retry(ada, game, 11), "abandon")
    without_pauses = states[:3] + states[5:]
    assert [state(retry(ada, again, seq)) for seq in range(1, 10)] == without_pauses


def seen_by_others(player):
    boards = ("wins", "best_streak", "fastest_time", "fewest_moves", "most_cards_placed", "daily")
    paths = [f"leaderboards/mini/{metric}/" for metric in boards]
    paths += [f"players/bob/{page}" for page in ("", "stats/", "games/")]
    return [player.get(path) for path in paths]


def test_no_ending_of_it_shows_in_any_figure(ada, bob, clock):
    def figures():
        return seen_by_others(ada), bob.figures(), bob.get("daily/calendar/?variant=mini")

    daily, stuck = ada.win(clock, daily=True), bob.start(seed="2", actions=LOSS)
    bob.win(clock)
    clock.advance(days=2)
    before = figures()
    ended = [bob.play(retry(bob, daily, len(WIN)), WIN[-1:])]
    ended += [bob.play(retry(bob, stuck, len(LOSS)), LOSS[-1:])]
    ended += [bob.do(retry(bob, daily, 9), "abandon"), retry(bob, daily, 9), retry(bob, daily, 9)]
    clock.advance(days=8)
    ended = [bob.reload(game) for game in ended]
    assert [part(game, "end_reason", "new_records") for game in ended] == [
        (reason, []) for reason in ("solved", "stuck", "abandoned", "replaced", "expired")
    ]
    clock.advance(days=-8)  # A calendar depends on the date.
    assert figures() == before


def test_another_players_win_uploaded_by_seed_shows_to_nobody_else(ada, bob, clock):
    won = ada.win(clock)
    before = seen_by_others(ada)
    copy = bob.start(seed=won["seed"], actions=WIN)
    assert (bob.figures()["wins"], seen_by_others(ada)) == (1, before)
    ada.get(f"games/{copy['id']}/replay/", "not_found")


def test_only_a_replay_that_the_caller_may_see(ada, bob):
    retry(bob, ada.abandon(), 1, "not_found")
    active = ada.play(ada.start_drawn(), WIN[:2])
    retry(ada, active, 1, "game_active"), retry(bob, active, 1, "not_found")


def test_not_while_its_daily_or_cup_is_open(ada, bob, clock):
    cup = ada.host()
    bob.join(cup)
    games = ada.win(clock, daily=True), finish(ada, cup)
    for game in games:
        retry(ada, game, 1, "not_yet_available"), retry(bob, game, 1, "not_found")
    clock.advance(hours=48)
    assert {retry(bob, game, 2)["seed"] for game in games} == {WINNING_SEED}


@pytest.mark.parametrize(
    ("seq", "more", "field"),
    [
        (0, {}, "retry.seq"),
        (3, {}, "retry.seq"),
        (1, {"seed": "1"}, "retry"),
        (1, {"daily": True}, "retry"),
        (1, {"actions": WIN}, "actions"),
    ],
)
def test_a_bad_request_names_its_field(ada, seq, more, field):
    assert faulty_fields(retry(ada, ada.abandon(), seq, "invalid", **more)) == [field]
