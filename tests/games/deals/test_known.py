"""A game from a player's own seed has the grade that the server knows for that seed."""

import pytest

from games.models import Deal, Game, StockedSeed
from tests.client import finding, part
from tests.players.verifying import verify

ABANDON = [{"type": "abandon"}]
DRAWN = "5eed" * 8
UNKNOWN = (None, None)


@pytest.fixture(autouse=True)
def verified_afterwards(anyone):
    yield
    assert "No differences" in verify()


def uploaded_grade(player, seed, **more):
    return part(player.start(seed=seed, actions=ABANDON, **more), "winnable", "difficulty")


@pytest.mark.parametrize("variant", ["classic", "mini", "montana"])
@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_a_seed_for_offline_play_keeps_its_grade_and_counts_as_any_upload(ada, variant, grade):
    (offered,) = ada.get(f"deals/?variant={variant}&difficulty={grade}&limit=1")["results"]
    game = ada.reload(ada.start(variant=variant, seed=offered["seed"], actions=ABANDON))
    assert part(game, "winnable", "difficulty", "unranked_reason") == (True, grade, "mode")
    figures = ada.figures(variant)
    assert (figures["played"], figures["ranked"]["played"]) == (1, 0)


def test_the_seed_of_an_ended_game_keeps_its_grade_in_its_own_variant(ada, bob):
    game = ada.start_drawn(DRAWN, difficulty="hard")
    assert uploaded_grade(bob, DRAWN) == UNKNOWN
    ada.do(game, "abandon")
    assert uploaded_grade(bob, DRAWN) == (True, "hard")
    assert uploaded_grade(bob, DRAWN, variant="classic") == UNKNOWN


@pytest.mark.parametrize("contest", ["daily", "cup", "rated"])
def test_a_contests_seed_tells_nothing_until_it_is_revealed(ada, clock, contest):
    with finding(DRAWN):
        cup = contest == "cup" and ada.host(DRAWN, difficulty="hard")
        game = ada.enter(cup) if cup else ada.start(**{contest: True})
    ada.do(game, "abandon")
    assert uploaded_grade(ada, DRAWN) == UNKNOWN
    clock.now = Game.objects.get(pk=game["id"]).closes_at
    assert uploaded_grade(ada, DRAWN) == (True, game["difficulty"])


def test_a_stocked_seed_tells_nothing(ada):
    StockedSeed.objects.create(variant="mini", difficulty="hard", seed=DRAWN)
    assert uploaded_grade(ada, DRAWN) == UNKNOWN


@pytest.mark.parametrize("mark", [{"key": "k"}, {"played_at": "2026-11-17T08:30:00Z"}], ids=str)
def test_a_repeated_upload_is_one_game_even_if_it_was_first_stored_ungraded(ada, mark):
    seed = ada.get("deals/?variant=mini&limit=1")["results"][0]["seed"]
    first = ada.start(seed=seed, actions=ABANDON, **mark)
    assert ada.start(seed=seed, actions=ABANDON, **mark) == first
    for model in (Deal, Game):
        model.objects.update(winnable=False, difficulty=None)
    assert ada.start(seed=seed, actions=ABANDON, **mark)["id"] == first["id"]
    assert ada.figures()["played"] == 1
