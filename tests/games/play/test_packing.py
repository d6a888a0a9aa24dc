from datetime import UTC, datetime, timedelta
from io import StringIO

import pytest
from django.core.management import CommandError
from django.db import DatabaseError, connection
from hypothesis import given
from hypothesis import strategies as some

from addiction.engine import Cell
from games.models import Action, Game, PackedLog
from games.play.log import pack_old_logs
from games.play.packing import Unreadable, pack, unpack
from games.play.state import Step
from games.vocabulary import ActionType
from tests.client import LOSS, PASSWORD, WIN
from tests.players.verifying import verify

NOON = datetime(2026, 11, 18, 12, 0, 0, 1, tzinfo=UTC)

cells = some.builds(Cell, some.integers(0, 3), some.integers(0, 12))
cards = some.sampled_from([rank + suit for rank in "A23456789TJQK" for suit in "CDHS"])
actions = some.one_of(
    some.tuples(some.just("move"), cards, cells, cells),
    some.sampled_from([(name, None, None, None) for name in ActionType.values if name != "move"]),
)
timed = some.tuples(actions, some.integers(0, 2**63 - 1), some.datetimes(timezones=some.just(UTC)))
logs = some.lists(timed, max_size=20).map(
    lambda rows: [Step(seq, *action, *times) for seq, (action, *times) in enumerate(rows, 1)]
)


@given(logs)
def test_any_log_reads_back_whole(steps):
    assert unpack(pack(steps)) == steps


@given(logs.filter(bool), some.data())
def test_a_cut_log_is_refused_or_reads_as_its_start(steps, data):
    packed = pack(steps)
    try:
        read = unpack(packed[: data.draw(some.integers(0, len(packed) - 1))])
    except Unreadable:
        return
    assert read == steps[: len(read)] != steps


@given(some.binary(max_size=40))
def test_any_bytes_are_refused_or_read_as_a_log(tail):
    try:
        steps = unpack(b"\1" + tail)
    except Unreadable:
        return
    assert unpack(pack(steps)) == steps


def test_version_1_stays_readable():
    steps = [
        Step(1, "move", "TD", Cell(3, 12), Cell(0, 9), 1800, NOON),
        Step(2, "redeal", None, None, None, 3000, NOON + timedelta(seconds=1.5)),
    ]
    assert unpack(bytes.fromhex("018ebe0982c0da81f8a2b006901c01c08db701d704")) == steps
    with pytest.raises(Unreadable, match="version"):
        unpack(b"\2")


@given(
    some.lists(
        some.tuples(actions, some.integers(0, 3600 * 10**6), some.integers(0, 10**6)), min_size=10
    )
)
def test_an_action_takes_at_most_12_bytes_with_an_hour_between_them(rows):
    steps, at, clock = [], NOON, 0
    for seq, (action, microseconds, milliseconds) in enumerate(rows, 1):
        at, clock = at + timedelta(microseconds=microseconds), clock + milliseconds
        steps.append(Step(seq, *action, clock, at))
    assert len(pack(steps)) <= 12 * len(steps) + 4


@pytest.fixture
def old_games(ada, clock):
    """A win with every kind of action in its log, an upload and an expired game."""
    game = ada.start_drawn(key="k")
    for action in [WIN[0], {"type": "undo"}, {"type": "pause"}, {"type": "resume"}, *WIN]:
        clock.advance(seconds=1, microseconds=234_567)
        ada.play(game, [action])
    upload, left = ada.start(seed="2", actions=LOSS), ada.start(variant="classic")
    ada.do(left, "redeal")
    clock.advance(days=14, seconds=1)
    ada.figures()
    return game, upload, left


def pack_all():
    while pack_old_logs():
        pass


def answers(ada, staff, games):
    won, *_ = games
    paths = [f"games/{game['id']}/{part}/" for game in games for part in ("actions", "replay")]
    second = ada.get(f"{paths[0]}?limit=7")["next"]
    page = staff.get(f"/admin/games/game/{won['id']}/change/").text
    return [
        *map(ada.get, [*paths, second, ada.get(second)["previous"], "me/export/"]),
        ada.play(won, WIN[-3:], version=len(WIN) + 1),
        ada.play(won, WIN[:1], "version_conflict", version=9),
        ada.start(key="k"),
        page[page.index("<th>Received") : page.rindex("</table>")],
        verify(),
    ]


@pytest.fixture
def staff(old_games, staff):
    """Signed in after the wait."""
    return staff


def test_all_answers_are_the_same_after_packing(ada, staff, old_games):
    before = answers(ada, staff, old_games)
    pack_all()
    assert (Action.objects.count(), PackedLog.objects.count()) == (0, 3)
    assert answers(ada, staff, old_games) == before


def test_only_games_that_ended_long_enough_ago_are_packed(ada, clock, settings):
    settings.IDLE_LIMIT = timedelta(days=30)
    active, late = ada.play(ada.start(seed="4"), WIN[:1]), ada.start()
    clock.advance(days=1)
    ada.do(late, "abandon")
    clock.advance(days=7)
    assert not pack_old_logs()
    clock.advance(seconds=1)
    pack_all()
    assert [str(log.game_id) for log in PackedLog.objects.all()] == [late["id"]]
    assert ada.play(active, WIN[1:])["status"] == "won"


@pytest.mark.parametrize("statement", ['INSERT INTO "games_packedlog"', 'UPDATE "games_game"'])
def test_packing_that_is_cut_off_changes_nothing(ada, old_games, statement):
    def fail(execute, sql, *rest):
        if sql.startswith(statement):
            raise DatabaseError
        return execute(sql, *rest)

    before = Action.objects.count()
    with connection.execute_wrapper(fail), pytest.raises(DatabaseError):
        pack_old_logs()
    assert (Action.objects.count(), PackedLog.objects.count()) == (before, 0)


def test_a_log_that_is_packed_while_it_is_read_is_whole(ada, old_games):
    before, packed = ada.log(old_games[0]), []

    def pack_first(execute, sql, *rest):
        if "games_action" in sql and not packed:
            packed.append(True)
            pack_all()
        return execute(sql, *rest)

    with connection.execute_wrapper(pack_first):
        assert ada.log(old_games[0]) == before
    assert not Action.objects.exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda log: log.filter(seq=3).delete(),
        lambda log: log.filter(seq=1).update(card="ZZ"),
        lambda log: log.filter(seq=2).update(card="2H"),
    ],
)
def test_a_damaged_log_is_left_as_it_is(old_games, damage):
    log = Action.objects.filter(game=old_games[0]["id"])
    damage(log)
    before = list(log.values())
    pack_all()
    assert (list(log.values()), PackedLog.objects.count()) == (before, 2)


def test_verify_reports_damaged_bytes_and_repairs_a_row_from_good_ones(old_games):
    pack_all()
    Game.objects.update(version=1)
    assert "Repaired: 3" in verify("--repair")
    PackedLog.objects.filter(game=old_games[0]["id"]).update(data=b"\1\xff")
    with pytest.raises(CommandError):
        verify(output=(output := StringIO()))
    assert "missing from its log" in output.getvalue()


def test_packed_games_are_merged_and_deleted(ada, guest, clock):
    for player in (ada, guest):
        player.start(seed="2", actions=LOSS, key="both")
    guest.win()
    clock.advance(days=8)
    pack_all()
    assert ada.post("me/merge/", {"guest_token": guest.token})["games"] == 1
    ada.post("me/delete/", {"password": PASSWORD}, 204)
    assert not PackedLog.objects.exists()
