import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError } from "../../../sdk/src/api/errors.js";
import { Store } from "../../../web/js/storage.js";
import { Browser } from "./browser.js";
import { nameOf, Service } from "./service.js";
import { VARIANTS } from "./vectors.js";

const LOST = new ApiError(0);
const ABANDON = { type: "abandon" };

async function table(store) {
  const service = new Service();
  const game = service.deal("classic", "5");
  const browser = new Browser(service, store);
  const tab = browser.openTab();
  const live = await tab.games.open(game);
  live.watch(true);
  const logged = () => service.plays(game.id).map(nameOf);
  return { service, browser, tab, live, logged, id: game.id };
}

/** Plays the first move on offer so many times, and names them. */
function move(live, times = 1) {
  return Array.from({ length: times }, () => {
    const action = { type: "move", ...live.position.legal[0] };
    assert.ok(live.play(action));
    return nameOf(action);
  });
}

test("moves that a closed tab never sent are shown and sent by another", async () => {
  const { browser, live, logged, id } = await table();
  const second = browser.openTab();
  const made = move(second.games.find(id), 5);
  await browser.reply(browser.requests[0], LOST);
  browser.crash(second);

  assert.equal(live.play({ type: "redeal" }), false, "it was meant for a board that is gone");
  made.push(...move(live));
  await browser.settle();

  assert.deepEqual(logged(), made);
});

test("a late answer in one tab does not undo what another has sent since", async () => {
  const { browser, live, logged, id } = await table();
  const made = move(live);
  const [slow] = browser.requests.splice(0);
  browser.arrive(slow);
  const other = browser.openTab().games.find(id);
  made.push(...move(other, 2));
  await browser.settle();
  await browser.reply(slow);

  assert.equal(live.position.moves, 3);
  assert.deepEqual(logged(), made);
});

test("moves survive an older copy that a lagging tab saves over theirs", async () => {
  const { browser, live, logged, id } = await table();
  const older = browser.store.read(`copy.${id}`);
  const made = move(live);
  await browser.settle();
  made.push(...move(live));
  await browser.reply(browser.requests[0], LOST);

  browser.store.write(`copy.${id}`, older);
  assert.equal(live.play({ type: "redeal" }), false);
  await browser.settle();

  assert.deepEqual(logged(), made);
});

test("play on another device wins, and the moves that it cost are counted", async () => {
  const { service, browser, live, logged, id } = await table();
  service.act(id, [{ type: "redeal" }]);
  move(live, 3);
  await browser.settle();

  assert.deepEqual([logged(), live.lost], [["redeal"], 3]);
  assert.deepEqual(live.position.board, service.show(id).board);
  move(live);
  assert.equal(live.lost, 0);
});

for (const elsewhere of [["pause"], ["resume"], ["pause", "resume"], ["pause", "pause"]]) {
  test(`a ${elsewhere.join(" and a ")} elsewhere, and a lost answer, cost no move`, async () => {
    const { service, browser, tab, live, logged, id } = await table();
    const interrupt = () => {
      for (const type of elsewhere) service.act(id, [{ type }]);
    };
    interrupt();
    const made = move(live, 6);
    browser.arrive(browser.requests[0]);
    await browser.reply(browser.requests[0], LOST);
    interrupt();
    made.push(...move(live, 2));
    await browser.settle();

    assert.deepEqual([logged(), live.lost, tab.errors], [made, 0, []]);
    assert.deepEqual(live.copy.log.map(nameOf), service.games.get(id).log.map(nameOf));
  });
}

test("moves that are refused as paused are sent again behind a resume", async () => {
  const { service, browser, tab, live, logged, id } = await table();
  service.act(id, [{ type: "resume" }]);
  live.refresh();
  await browser.settle();
  // After a restore from a backup, the same version can be another state.
  service.games.get(id).log = [{ type: "pause" }];
  const made = move(live, 3);
  await browser.settle();

  assert.deepEqual([logged(), tab.errors], [made, []]);
});

test("a move elsewhere is not taken for this tab's pause", async () => {
  const { service, browser, live, id } = await table();
  service.act(id, [{ type: "move", ...live.position.legal[0] }]);
  live.watch(false);
  await browser.settle();

  assert.deepEqual(live.copy.log.map(nameOf), service.games.get(id).log.map(nameOf));
});

for (const status of [408, 429, 500, 503]) {
  test(`a ${status} costs no move`, async () => {
    const { browser, tab, live, logged } = await table();
    const made = move(live, 2);
    await browser.reply(browser.requests[0], new ApiError(status));
    await browser.settle();
    assert.deepEqual([logged(), tab.errors], [made, []]);
  });
}

test("a proxy's refusal is reported once, and the moves are sent at the next chance", async () => {
  const { browser, tab, live, logged } = await table();
  const made = move(live, 2);
  await browser.reply(browser.requests[0], new ApiError(403));
  await browser.settle();
  assert.deepEqual([logged(), tab.errors.length], [[], 1]);

  tab.games.send();
  await browser.settle();
  assert.deepEqual(logged(), made);
});

test("a refused action is taken back, and those before it are sent", async () => {
  const { browser, tab, live, logged } = await table();
  const made = move(live, 3);
  await browser.reply(browser.requests[0], LOST);
  await browser.retry();
  await browser.reply(browser.requests[0], new ApiError(422, { code: "illegal_move", index: 2 }));
  await browser.settle();

  assert.deepEqual([logged(), live.position.moves], [made.slice(0, 2), 2]);
  assert.deepEqual(tab.errors, ["illegal_move"]);
});

test("a server that was restored from a backup is followed, with a word", async () => {
  const { service, browser, tab, live, id } = await table();
  move(live, 2);
  await browser.settle();
  service.games.get(id).log.length = 1;
  move(live);
  await browser.settle();

  assert.deepEqual(live.position.board, service.show(id).board);
  assert.match(tab.errors.join(), /lost the last moves/);
});

test("one player's moves wait for that player", async () => {
  const { browser, tab, live, logged } = await table();
  const made = move(live, 2);
  await browser.reply(browser.requests[0], LOST);
  browser.player = 2;
  tab.games.forget(1, { keepUnsent: true });
  await browser.settle();
  assert.deepEqual([logged(), tab.games.all], [[], []]);

  browser.player = 1;
  tab.games.send();
  await browser.settle();
  assert.deepEqual(logged(), made);
});

test("a browser that refuses to store still plays", async () => {
  const blocked = new Store(() => assert.fail("blocked"));
  const { browser, live, logged } = await table(blocked);
  const made = move(live, 3);
  await browser.settle();
  assert.deepEqual([logged(), blocked.isDurable], [made, false]);
});

test("the clock goes on from where any tab had it, whatever the server's says", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const { service, browser, tab, live, id } = await table();
  const second = browser.openTab().games.find(id);
  now += 23_000;
  live.saveClock();
  browser.crash(tab);
  now += 3_600_000;

  second.watch(true);
  now += 1000;
  move(second);
  await browser.settle();

  assert.equal(service.show(id).elapsed_ms, 24_000);
});

test("offline games are uploaded once each, when ended, in the order of their endings", async (t) => {
  let now = 0;
  t.mock.method(Date, "now", () => ++now);
  const service = new Service();
  const browser = new Browser(service);
  browser.player = null;
  const { games } = browser.openTab();
  const dealt = ["1", "2", "3"].map((seed) => games.dealLocally(VARIANTS.classic, seed));
  const [first, second, unfinished] = dealt.map(({ id }) => games.find(id));
  move(unfinished, 2);
  second.play(ABANDON);
  first.play(ABANDON);
  await browser.retry();
  browser.arrive(browser.requests[0]);
  await browser.reply(browser.requests[0], LOST);
  browser.openTab();
  await browser.settle();

  const uploads = [...service.games.values()].map(({ first }) => [first.seed, first.played_at]);
  assert.deepEqual(
    uploads,
    [dealt[1], dealt[0]].map(({ seed, played_at }) => [seed, played_at]),
  );
  assert.equal(unfinished.position.moves, 2);
});

test("a new tab opens the game played last, though an older one has unsent play", async (t) => {
  const { browser, tab, live, id } = await table();
  let now = Date.now() + 60_000;
  t.mock.method(Date, "now", () => ++now);
  const offline = tab.games.find(tab.games.dealLocally(VARIANTS.classic, "1").id);
  const resumed = async () => {
    await browser.settle();
    const opening = browser.openTab().games.resume();
    await browser.settle();
    return (await opening).key;
  };

  move(offline);
  assert.equal(await resumed(), offline.key);
  move(live);
  assert.equal(await resumed(), id);
});

test("a game too long for one upload waits rather than replace the active one", async () => {
  const { service, browser, tab, live, id } = await table();
  const long = tab.games.find(tab.games.dealLocally(VARIANTS.classic, "1").id);
  const action = { type: "move", ...long.position.legal[0] };
  const actions = [
    ...Array(650)
      .fill([action, { type: "undo" }])
      .flat(),
    ABANDON,
  ];
  browser.store.write(`unsent.${long.key}`, { version: 0, actions });
  tab.games.send();
  await browser.settle();
  assert.deepEqual([service.games.size, service.show(id).status], [1, "active"]);

  live.play(ABANDON);
  await browser.settle();
  tab.games.send();
  await browser.settle();

  assert.deepEqual(service.plays(long.game.id).map(nameOf), actions.map(nameOf));
});

test("ended games do not fill the store", async () => {
  const { service, browser, tab } = await table();
  for (let played = 0; played < 30; played++) {
    (await tab.games.open(service.deal("mini", "4"))).play(ABANDON);
    await browser.settle();
  }
  assert.ok(browser.store.keysAfter("copy.").length <= 10);
  assert.ok(browser.store.keysAfter("unsent.").length <= 10);
});

/** A move and its undo, so many times over. */
function shuttling(move, times) {
  return Array(times)
    .fill([{ type: "move", ...move }, { type: "undo" }])
    .flat();
}

test("another device undoes offline without the whole log, and later reads only what is new", async () => {
  const { service, browser, live, id } = await table();
  const first = live.position.board;
  move(live, 3);
  await browser.settle();
  service.act(id, shuttling(live.position.legal[0], 150));
  const other = new Browser(service);
  const opening = other.openTab().games.open(service.show(id));
  await other.settle();
  const second = await opening;
  assert.equal(service.stepsRead, 200);

  for (let left = 3; left > 0; left--) assert.ok(second.play({ type: "undo" }));
  assert.deepEqual([second.position.board, second.position.undoable], [first, undefined]);
  service.act(id, [{ type: "redeal" }]);
  await other.settle();

  assert.deepEqual([service.stepsRead, second.lost], [201, 3]);
  assert.deepEqual(second.position.board, service.show(id).board);
});

test("the saved log stays short, but never forgets what became of unsent play", async () => {
  const { service, browser, live, logged, id } = await table();
  const made = move(live, 2);
  await browser.settle();
  const elsewhere = shuttling(live.position.legal[0], 150);
  service.act(id, elsewhere);
  live.refresh();
  await browser.settle();
  assert.deepEqual([live.lost, live.hasUnsentPlay], [0, false]);

  const last = move(live);
  await browser.settle();

  assert.deepEqual(logged(), [...made, ...elsewhere.map(nameOf), ...last]);
  assert.deepEqual(live.copy.log.map(nameOf), logged().slice(-200));
  assert.equal(browser.store.read(`copy.${id}`).log, undefined, "1.1.0 would take it for whole");
});

test("play on a version from before the saved log is dropped, and not sent", async () => {
  const { service, browser, live, logged, id } = await table();
  service.act(id, shuttling(live.position.legal[0], 150));
  live.refresh();
  await browser.settle();

  browser.store.write(`unsent.${id}`, { version: 0, actions: [{ type: "redeal" }] });
  live.retry();
  await browser.settle();

  assert.deepEqual([logged().length, live.lost], [300, 1]);
});

test("the answer to a leaving tab's second request is shown, while the first still hangs", async () => {
  const { service, browser, live, id } = await table();
  service.act(id, [{ type: "redeal" }]);
  move(live);
  live.watch(false);
  browser.requests.shift();
  await browser.settle();

  assert.deepEqual([live.lost, live.position.board], [1, service.show(id).board]);
});
