"""The SDK's surface in a page that is not the browser client's."""

PLAY = """async () => {
    const { connect } = await import("/static/sdk/src/index.js");
    const store = {
        getAllKeys: () => Object.keys(localStorage),
        getItem: (key) => localStorage.getItem(key),
        setItem: (key, text) => localStorage.setItem(key, text),
        removeItem: (key) => localStorage.removeItem(key),
    };
    const randomBytes = (length) => crypto.getRandomValues(new Uint8Array(length));
    const client = await connect({ url: location.origin, fetch, store, randomBytes });
    const game = (await client.lastGame()) ?? (await client.newGame({ seed: "1" }));
    game.tap(game.state.legalMoves[0].from);
    await client.flush();
    const { results } = await client.api("GET", "games/");
    await client.close();
    return results.map(({ moves }) => moves);
}"""


def test_an_app_plays_and_resumes_after_a_reload(player):
    player.page.route("**/app", lambda route: route.fulfill(content_type="text/html", body=""))
    for moves in (1, 2):
        player.page.goto("/app")
        assert player.page.evaluate(PLAY) == [moves]
