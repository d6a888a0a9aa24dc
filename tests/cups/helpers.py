from unittest.mock import patch

from addiction.engine import MINI
from cups.hosting import create_listed_cup
from cups.terms import Terms
from tests.client import WIN, WINNING_SEED, part

GIVE_UP = [{"type": "abandon"}]
HALF = [*WIN[:20], *GIVE_UP]
"""Places some of the cards."""


def listed_cup(seed=WINNING_SEED, **terms):
    with patch("games.deals.stock.find_winnable_seed", return_value=seed):
        return {"code": create_listed_cup(Terms(variant=MINI, **terms)).code}


def finish(player, cup, actions=WIN, deal=0, clock=None, seconds=60):
    player.join(cup)
    game = player.enter(cup, deal)
    if clock:
        clock.advance(seconds=seconds)
    return player.play(game, actions)


def look(player, cup):
    return player.get(f"cups/{cup['code']}/")


def standings(player, cup, query=""):
    return player.get(f"cups/{cup['code']}/standings/?{query}")


def table(player, cup, *names):
    names = names or ("rank", "username", "cards_placed")
    return [part(row, *names) for row in standings(player, cup)["results"]]


def remove(player, cup, player_id, expect=204):
    return player.call("DELETE", f"cups/{cup['code']}/players/{player_id}/", expect=expect)
