from datetime import timedelta
from hashlib import sha256

import pytest

from cups.models import Cup
from games.models import StockedSeed
from tests.api.answers import faulty_fields
from tests.client import Client, part
from tests.cups.helpers import GIVE_UP, finish, listed_cup, look


def test_the_defaults(ada, anyone):
    cup = ada.post("cups/", {"variant": "mini"}, 201)
    assert part(cup, "name", "deals", "status", "max_players") == ("Cup", 1, "open", 50)
    assert part(cup, "opens_at", "closes_at") == ("2026-11-18T12:00:00Z", "2026-11-20T12:00:00Z")
    assert part(cup, "players", "joined", "seeds") == (1, True, None)
    assert cup["owner"]["username"] == "ada"
    assert ada.enter(cup)["winnable"]
    assert part(look(anyone, cup), "joined", "games") == (False, [])


def test_a_guest_makes_none(guest, anyone):
    assert "Register" in guest.host(expect="forbidden")["detail"]
    anyone.host(expect="not_authenticated")
    anyone.get("cups/", "not_authenticated")


@pytest.mark.parametrize(
    "terms",
    [
        {"deals": 0},
        {"deals": 11},
        {"max_players": 1},
        {"max_players": 201},
        {"closes_at": "2026-11-18T12:00Z"},
        {"closes_at": "2026-12-19T13:00Z"},
        {"opens_at": "2026-11-25", "closes_at": "2026-11-24"},
        {"opens_at": "9999-12-31T23:00Z"},
        {"opens_at": "2026-11-18T11:54Z"},
        {"length_minutes": 0},
        {"length_minutes": 31 * 24 * 60 + 1},
        {"closes_at": "2026-11-24", "length_minutes": 60},
        {"name": "x" * 61},
        {"name": "The fuck cup"},
        {"name": "what an (ass)!"},
        {"name": "sh\u200bit"},
        {"name": "sh\ufe0fit!"},
        {"name": "sh\u3164it"},
        {"name": "$h!t cup"},
        {"name": "Admin’s cup"},
    ],
    ids=str,
)
def test_bad_terms_are_refused_and_take_no_deal(ada, terms):
    StockedSeed.objects.create(variant="mini", seed="4")
    assert faulty_fields(ada.host(expect="invalid", **terms)) == [list(terms)[-1]]
    assert (StockedSeed.objects.count(), Cup.objects.count()) == (1, 0)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Friday\n club ", "Friday club"),
        ("\u202eclub", "club"),
        ("<b>Ünï</b> 👨\u200d👩\u200d👧", "<b>Ünï</b> 👨\u200d👩\u200d👧"),
        ("Scunthorpe's classic", "Scunthorpe's classic"),
        ("Pass! ❤\ufe0f @ 5", "Pass! ❤\ufe0f @ 5"),
        (" \u200b", "Challenge"),
        ("\u200d \u200d", "Challenge"),
        ("\u3164\u2800\ufe0f", "Challenge"),
    ],
)
def test_a_name_is_tidied(ada, typed, shown):
    assert ada.host(name=typed, max_players=2)["name"] == shown


def test_a_client_whose_clock_is_a_little_off_gets_the_longest_window(ada):
    cup = ada.host(opens_at="2026-11-18T11:59Z", closes_at="2026-12-19T12:01Z")
    assert part(cup, "opens_at", "closes_at") == ("2026-11-18T12:00:00Z", "2026-12-19T12:00:00Z")


def test_a_repeat_gives_the_same_cup_even_after_its_close(ada, clock):
    terms = {"key": "k", "closes_at": "2026-11-18T13:00Z"}
    cup = ada.host(**terms)
    clock.advance(hours=2)
    assert ada.host(**terms)["code"] == cup["code"]
    ada.host(expect="idempotency_key_reused", deals=2, **terms)
    assert Cup.objects.count() == 1


@pytest.mark.parametrize(
    ("opening", "closes_at"),
    [({}, "2026-11-18T13:00:00Z"), ({"opens_at": "2026-11-18T12:30Z"}, "2026-11-18T13:30:00Z")],
)
def test_a_length_needs_no_clock_and_can_be_sent_again_later(ada, clock, opening, closes_at):
    cup = ada.host(key="k", length_minutes=60, **opening)
    clock.advance(minutes=50)
    again = ada.host(key="k", length_minutes=60, **opening)
    assert part(again, "code", "closes_at") == (cup["code"], closes_at)
    ada.host(expect="idempotency_key_reused", key="k", length_minutes=61, **opening)


def test_a_code_is_read_as_people_paste_it(ada):
    code = ada.host()["code"]
    for typed in (code.upper(), f" {code}.", f"{code[:8]}-{code[8:]}"):
        assert look(ada, {"code": typed})["code"] == code
    assert ada.enter({"code": code.upper()})["cup"] == code
    for unknown in (code[:-1], "%00", "é"):
        ada.get(f"cups/{unknown}/", "not_found")


def test_the_lists(ada, bob, anyone):
    own, public = ada.host(), listed_cup(name="Open")
    bob.host()
    assert [cup["code"] for cup in ada.get("cups/")["results"]] == [own["code"]]
    [shown] = anyone.get("cups/?listed=true")["results"]
    assert part(shown, "code", "owner", "listed") == (public["code"], None, True)
    ada.join(public)
    assert len(ada.get("cups/")["results"]) == 2


def test_the_seeds_are_revealed_at_the_close_and_match_their_hashes(ada, anyone, clock):
    cup = ada.post("cups/", {"variant": "mini", "deals": 3}, 201)
    clock.advance(hours=48)
    seeds = look(anyone, cup)["seeds"]
    assert len(set(seeds)) == 3
    assert [sha256(seed.encode()).hexdigest() for seed in seeds] == cup["seed_hashes"]


def test_a_cup_has_one_rematch_with_its_terms(ada, bob, guest, clock):
    cup = ada.host(max_players=3, closes_at=str(clock.now + timedelta(hours=5)))
    path = f"cups/{cup['code']}/rematch/"
    ada.post(path, expect="not_yet_available")
    for player in (ada, bob, guest):
        finish(player, cup, GIVE_UP, clock=clock, seconds=1200)
    guest.post(path, expect="forbidden")
    Client.registered("eve").post(path, expect="forbidden")
    made = bob.post(path, expect=201)
    assert part(made, "max_players", "closes_at") == (3, "2026-11-18T18:00:00Z")
    assert look(guest, cup)["rematch"] == made["code"]
    assert look(Client(), cup)["rematch"] is None
    joined = [player.post(path) for player in (bob, guest, ada)]
    assert [part(each, "code", "players") for each in joined] == [
        (made["code"], n) for n in (1, 2, 3)
    ]


def test_the_rematch_of_a_cup_that_was_taken_down_is_no_bigger_than_a_players_cup(ada, clock):
    cup = listed_cup(max_players=100_000)
    ada.join(cup)
    Cup.objects.update(listed=False)
    clock.advance(hours=48)
    assert ada.post(f"cups/{cup['code']}/rematch/", expect=201)["max_players"] == 200
