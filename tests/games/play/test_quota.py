import pytest

PAUSE = {"type": "pause"}


@pytest.fixture(autouse=True)
def quota(settings):
    settings.RATES = settings.RATES | {"actions": (600, 86400)}


def test_past_the_quota_nothing_is_stored_until_the_next_day(ada, bob, clock):
    game = ada.start(seed="4", actions=[PAUSE] * 400)
    refused = ada.send("POST", f"games/{game['id']}/actions/", {"actions": [PAUSE] * 201})
    assert (refused.status_code, refused["Retry-After"]) == (429, str(12 * 3600))
    ada.start(seed="5", actions=[PAUSE] * 201, expect="rate_limited")
    assert ada.get("games/")["results"] == [game]
    bob.start(seed="5", actions=[PAUSE] * 201)
    clock.advance(hours=12)
    assert ada.play(game, [PAUSE] * 201)["version"] == 601


def test_single_actions_are_stopped_too_but_giving_up_is_not(ada):
    game = ada.start(seed="4", actions=[PAUSE] * 600)
    for _ in range(149):
        ada.do(game, "pause")
    ada.do(game, "pause", "rate_limited")
    assert ada.do(game, "abandon")["version"] == 750
    ada.start(expect="rate_limited")


def test_what_was_stored_can_be_sent_again(ada):
    for _ in range(2):
        game = ada.start(seed="4", actions=[PAUSE] * 300, key="k")
        assert ada.play(game, [PAUSE] * 300, version=300)["version"] == 600
