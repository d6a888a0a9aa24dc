"""A client of 1.0.0 refuses the mode `cup`, so none of its requests is answered with it."""

from tests.client import part
from tests.cups.helpers import finish


def test_cup_games_come_only_when_asked_for(ada):
    cup = ada.host(deals=2, name="Ours")
    won, active = finish(ada, cup), ada.enter(cup, 1)
    standard = ada.start(replace=False)
    for query in ("", "status=active", "variant=mini"):
        assert [game["id"] for game in ada.get(f"games/?{query}")["results"]] == [standard["id"]]
    assert ada.get("games/?status=won")["results"] == ada.get("players/ada/games/")["results"] == []
    assert [len(ada.get(f"games/?mode={mode}")["results"]) for mode in ("cup", "all")] == [2, 3]
    export = ada.get("me/export/")
    assert [game["mode"] for game in export["games"]] == ["standard"]
    [exported] = export["cups"]
    assert exported["name"] == "Ours"
    logs = {game["id"]: len(game["actions"]) for game in exported["games"]}
    assert logs == dict(part(game, "id", "version") for game in (won, active))
