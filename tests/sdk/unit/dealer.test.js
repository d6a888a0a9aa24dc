/** The dealer, with the real retries and library, against a server in memory. */

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { setImmediate, setTimeout } from "node:timers/promises";
import { ApiError } from "../../../sdk/src/api/errors.js";
import { createRetries } from "../../../sdk/src/api/retry.js";
import { createDealer } from "../../../sdk/src/sync/dealer.js";
import { Library } from "../../../sdk/src/sync/library.js";
import { newStore } from "./browser.js";
import { Service } from "./service.js";
import { VARIANTS } from "./vectors.js";

const CLASSIC = { variant: "classic" };
const RANKED = { mode: "standard", ranked: true };
const [NEW_GAME, ACTIONS] = [/POST games\/$/, /POST .*actions/];
const agree = () => true;
const neverAsked = () => assert.fail("The player was asked.");

/** A device with one ranked game on its table. `faults` maps requests to what befalls them. */
async function setUp(t) {
  const service = new Service();
  const [faults, dealtByKey, store] = [new Map(), new Map(), newStore()];
  const answer = (method, path, body, options) => {
    if (!NEW_GAME.test(`${method} ${path}`)) return service.answer(method, path, body, options);
    assert.equal(body.replace, false);
    const key = options.headers["Idempotency-Key"];
    if (!dealtByKey.has(key)) {
      const [game] = service.answer("GET", "games/").results;
      if (game) throw new ApiError(409, { code: "game_active", game });
      const { id } = service.deal("classic", randomUUID(), RANKED);
      if (body.retry) service.act(id, [{ type: "redeal" }]);
      dealtByKey.set(key, id);
    }
    return service.show(dealtByKey.get(key));
  };
  const retries = createRetries();
  const server = {
    ...retries,
    randomKey: randomUUID,
    serverNow: Date.now,
    playerId: () => 1,
    ensurePlayer: async () => {},
    variantOf: async ({ variant }) => VARIANTS[variant],
    request: async (method, path, ...rest) => {
      const [, fault] = [...faults].find(([pattern]) => pattern.test(`${method} ${path}`)) ?? [];
      const arrive = () => answer(method, path, ...rest);
      return fault ? fault(arrive) : arrive();
    },
  };
  const hurry = setInterval(retries.retryNow, 1);
  t.after(() => {
    faults.clear();
    retries.retryNow();
    clearInterval(hurry);
  });
  const games = new Library(server, store, store);
  const live = await games.open(service.deal("classic", "5", RANKED));
  const endings = () => [...service.games.keys()].map((id) => service.show(id).end_reason);
  return { ...createDealer(server, games, store), service, faults, games, live, endings, store };
}

function unreachable() {
  throw new ApiError(0);
}

function loseAnswer(arrive) {
  try {
    arrive();
  } catch {
    // A refusal is lost like any other answer.
  }
  unreachable();
}

/** Holds requests back until the returned function is called. */
function hold(faults, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  faults.set(pattern, (arrive) => released.then(arrive));
  return release;
}

const firstMove = (live) => ({ type: "move", ...live.position.legal[0] });

async function giveUp({ live }) {
  live.play({ type: "abandon" });
  await live.deliver();
}

test("the game in the way is named, and ends with the clock that the player saw", async (t) => {
  const { dealOnServer, live, service, endings } = await setUp(t);
  live.clock.ms = 3000;
  const named = [];

  assert.equal(await dealOnServer(CLASSIC, () => false), null);
  assert.deepEqual(endings(), [null]);
  const game = await dealOnServer(CLASSIC, ({ id }) => named.push(id));

  assert.deepEqual([named, game.id, endings()], [["game-0"], "game-1", ["abandoned", null]]);
  assert.equal(service.show("game-0").elapsed_ms, 3000);
});

test("nothing is asked or abandoned while the server is out of reach", async (t) => {
  const { dealOnServer, faults, live } = await setUp(t);
  faults.set(/./, unreachable);
  await assert.rejects(dealOnServer(CLASSIC, neverAsked), { code: "no_connection" });
  assert.ok(live.isActive);
});

for (const [name, pattern, fault] of [
  ["the abandoning is lost", ACTIONS, unreachable],
  ["the answer to the abandoning is lost", ACTIONS, loseAnswer],
  ["the request for the deal is lost", NEW_GAME, unreachable],
  ["the answer with the deal is lost", NEW_GAME, loseAnswer],
]) {
  test(`if ${name}, the old game is over here, and dealing again costs no more`, async (t) => {
    const { dealOnServer, faults, live, endings } = await setUp(t);

    const dealing = dealOnServer(CLASSIC, () => faults.set(pattern, fault));

    await assert.rejects(dealing, { code: "no_connection" });
    assert.deepEqual([live.position.ending, live.position.legal], ["abandoned", []]);
    faults.clear();
    assert.equal((await dealOnServer(CLASSIC, neverAsked)).id, "game-1");
    assert.deepEqual([endings(), live.lost], [["abandoned", null], 0]);
  });
}

test("the question is about the game as another device has left it", async (t) => {
  const { dealOnServer, service, live, endings } = await setUp(t);
  service.act("game-0", [firstMove(live)]);
  const moves = [];

  await dealOnServer(CLASSIC, (game) => moves.push(game.moves));

  assert.deepEqual([moves, endings(), live.lost], [[1], ["abandoned", null], 0]);
});

test("a game that goes on elsewhere during the question is asked about again", async (t) => {
  const { dealOnServer, service, live, endings } = await setUp(t);
  const answers = [() => service.act("game-0", [firstMove(live)]), () => false];

  assert.equal(await dealOnServer(CLASSIC, () => answers.shift()()), null);

  assert.deepEqual([answers, endings()], [[], [null]]);
});

test("a game that a restored server has made active again can be abandoned", async (t) => {
  const device = await setUp(t);
  await giveUp(device);
  device.service.games.get("game-0").log = [];

  assert.equal((await device.dealOnServer(CLASSIC, agree)).id, "game-1");
});

test("a busy server's refusal of the abandoning is reported as that", async (t) => {
  const { dealOnServer, faults } = await setUp(t);
  faults.set(ACTIONS, () => Promise.reject(new ApiError(503, { code: "unavailable" })));
  await assert.rejects(dealOnServer(CLASSIC, agree), { code: "unavailable" });
});

test("after a cancel, a late refusal asks nothing and a late yes abandons nothing", async (t) => {
  const { dealOnServer, unseenDeals, faults, live } = await setUp(t);
  const release = hold(faults, NEW_GAME);
  const [early, late] = [new AbortController(), new AbortController()];
  let questions = 0;
  const dealing = dealOnServer(CLASSIC, () => ++questions, early.signal);
  await setImmediate();

  early.abort();
  await assert.rejects(dealing, { code: "cancelled" });
  release();
  assert.deepEqual(await unseenDeals(), []);
  const cancelAndAgree = () => late.abort() ?? true;
  await assert.rejects(dealOnServer(CLASSIC, cancelAndAgree, late.signal), { code: "cancelled" });

  await setImmediate();
  assert.deepEqual([questions, live.isActive], [0, true]);
});

test("a deal that comes after a cancel is reported, and is the next deal", async (t) => {
  const device = await setUp(t);
  const { dealOnServer, unseenDeals, faults, games, live } = device;
  await giveUp(device);
  const [release, waiting] = [hold(faults, NEW_GAME), new AbortController()];
  const dealing = dealOnServer(CLASSIC, neverAsked, waiting.signal);
  await setImmediate();
  waiting.abort();
  await assert.rejects(dealing, { code: "cancelled" });

  const unseen = unseenDeals();
  await setImmediate();
  release();

  assert.deepEqual(await unseen, [device.service.show("game-1")]);
  assert.equal(games.onTable, live);
  assert.equal((await dealOnServer(CLASSIC, neverAsked)).id, "game-1");
  assert.deepEqual(await unseenDeals(), []);
});

test("a deal with no answer is reported on reconnecting, and is not dealt again once opened", async (t) => {
  const device = await setUp(t);
  const { dealOnServer, unseenDeals, faults, games } = device;
  await giveUp(device);
  faults.set(/./, loseAnswer);
  await assert.rejects(dealOnServer(CLASSIC, neverAsked));
  const unseen = unseenDeals();
  await setImmediate();
  faults.clear();

  await games.open((await unseen)[0]);

  assert.equal(games.onTable.game.id, "game-1");
  assert.equal((await dealOnServer(CLASSIC, agree)).id, "game-2");
});

test("a retry, whose log is not empty, is found again after a lost answer", async (t) => {
  const device = await setUp(t);
  const request = { retry: { game: "game-0", seq: 2 } };
  await giveUp(device);
  device.faults.set(NEW_GAME, loseAnswer);
  await assert.rejects(device.dealOnServer(request, neverAsked));
  device.faults.clear();

  assert.equal((await device.dealOnServer(request, neverAsked)).id, "game-1");
});

test("the play clock stands while a redeal waits for the server", async (t) => {
  const { live, faults } = await setUp(t);
  const release = hold(faults, ACTIONS);
  live.watch(true);
  live.play({ type: "redeal" });
  const stopped = live.clock.ms;

  await setTimeout(20);
  assert.equal(live.clock.ms, stopped);
  release();
  await live.deliver();
  await setTimeout(20);
  assert.ok(live.clock.ms > stopped);
});
