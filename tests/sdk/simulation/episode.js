/** One new player's two devices, from their first launch until they agree with the server. */

import assert from "node:assert/strict";
import { Device } from "./device.js";
import { Ledger } from "./ledger.js";
import { send } from "./network.js";
import { Player } from "./player.js";

const TURNS = 150;

export async function playEpisode(world, url, account) {
  const ledger = new Ledger();
  const onError = (device, error) => {
    if (error.code !== "overtaken") throw error;
    world.count("overtaken");
    world.note(`${device.name} is overtaken`);
    ledger.overtaken(device, error.game);
  };
  const devices = ["phone", "tablet"].map(
    (name) => new Device(name, { world, url, ledger, onError }),
  );
  const players = devices.map((device) => new Player(device, account));

  /** Lets time pass until nothing is left to happen. The call must have ended by then. */
  async function settle(call) {
    let outcome = null;
    Promise.resolve(call).then((value) => {
      outcome = { value };
    });
    await world.run(() => devices.map((device) => device.observe()));
    assert.ok(outcome, "A call never ended.");
    return outcome.value;
  }

  for (const player of players) {
    await player.device.launch();
    player.live(TURNS);
  }
  await settle();

  // The faults have stopped. Everything must have been delivered, with no nudge from the app.
  for (const { app, name } of devices) {
    const { unsent, merging, trouble } = app.client.state;
    const expected = { unsent: 0, merging: false, trouble: null, task: null };
    assert.deepEqual(
      { unsent, merging, trouble, task: app.task },
      expected,
      `The ${name} is stuck.`,
    );
  }
  const server = await accountOnServer(url, account);
  for (const player of players) await finishOfflineGames(player, settle);
  const games = await server.games();
  for (const { app } of devices) await compareWithServer(app, games, settle);

  const acknowledged = ledger.check(
    await server.withLogs(games),
    devices[0].app.client.state.variants,
  );
  for (let each = 0; each < acknowledged; each++) world.count("acknowledged actions");
  for (const { seed } of games) if (seed?.startsWith("offline")) world.count("offline games");
  for (const { app } of devices) await settle(app.client.close());
}

async function finishOfflineGames(player, settle) {
  const { app } = player.device;
  const { client } = app;
  if (client.state.player?.is_guest !== false) await settle(client.signIn(player.account));
  for (const listed of await settle(client.unfinished())) {
    if (!listed.seed?.startsWith("offline")) continue;
    player.make(app, await settle(client.open(listed)), { type: "abandon" });
    await settle();
  }
}

/** Each active game, and the one that was last on the screen, must be as the server has it. */
async function compareWithServer({ client, game: last }, games, settle) {
  const active = games.filter(({ status }) => status === "active");
  const listed = await settle(client.unfinished());
  const ids = (some) => some.map(({ id }) => id).sort();
  assert.deepEqual(ids(listed), ids(active), "A device lists other games than the server.");
  const opened = last ? [last] : [];
  for (const game of listed) opened.push(await settle(client.open(game)));
  for (const { state } of opened) {
    const game = games.find(({ id }) => id === state.confirmed?.id);
    assert.deepEqual(
      [state.board, state.status, state.moves, state.redealsLeft, state.canUndo, state.unsent],
      [game?.board, game?.status, game?.moves, game?.redeals_left, game?.can_undo, false],
      "A device shows another game than the server has.",
    );
  }
}

/** Reads the account without the SDK. It registers if no device has managed to. */
async function accountOnServer(url, account) {
  const headers = { "Content-Type": "application/json" };
  const call = async (method, path, body) =>
    (await send(`${url}/api/v1/${path}`, { method, headers, body: JSON.stringify(body) })).json();
  const { token } = await call("POST", "auth/login/", account);
  headers.Authorization = `Bearer ${token ?? (await call("POST", "auth/register/", account)).token}`;

  async function list(path) {
    const { results, next } = await call("GET", path);
    return next ? [...results, ...(await list(next.split("/api/v1/")[1]))] : results;
  }

  return {
    games: () => list("games/?limit=200"),

    async withLogs(games) {
      const whole = [];
      for (const game of games) {
        const log = await list(`games/${game.id}/actions/?limit=200`);
        // A secret seed is revealed when its game ends.
        const { seed } = game.seed ? game : await call("POST", `games/${game.id}/abandon/`);
        whole.push({ ...game, log, seed });
      }
      return whole;
    },
  };
}
