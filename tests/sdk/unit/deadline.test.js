import assert from "node:assert/strict";
import { test } from "node:test";
import { followDeadline } from "../../../sdk/src/sync/deadline.js";
import { Browser } from "./browser.js";
import { Service } from "./service.js";

async function table(context, mode) {
  context.mock.timers.enable({ apis: ["Date", "setTimeout"], now: Date.parse("2030-01-01") });
  const service = new Service();
  const game = { ...service.deal("classic", "5"), mode, expires_at: "2030-01-01T00:01:00Z" };
  const browser = new Browser(service);
  const live = await browser.openTab().games.open(game);
  const left = new AbortController();
  followDeadline(live, left.signal);
  const action = { type: "move", ...live.position.legal[0] };
  return { browser, live, action, left, timers: context.mock.timers };
}

for (const mode of ["cup", "daily", "rated"]) {
  test(`a ${mode} game stops at its deadline in every tab, with no answer`, async (context) => {
    const { browser, live, action, timers } = await table(context, mode);
    const other = browser.openTab().games.find(live.key);
    timers.tick(59_999);
    assert.deepEqual([live.timeLeft, live.position.playable], [1, true]);
    assert.equal(browser.requests.length, 0);

    timers.tick(1);

    assert.ok(live.position.outOfTime && live.isActive);
    assert.equal(other.play(action), false);
    assert.equal(browser.requests[0].sent[0], "GET");
  });
}

test("an ordinary game is not stopped by its expiry", async (context) => {
  const { live, action, timers } = await table(context, "standard");
  timers.tick(120_000);

  assert.equal(live.timeLeft, null);
  assert.ok(live.play(action));
});

test("play goes on if the clock turns out to have been ahead", async (context) => {
  const { live, action, timers } = await table(context, "cup");
  timers.tick(60_000);
  context.mock.method(Date, "now", () => Date.parse("2030-01-01"));
  timers.tick(1000);

  assert.equal(live.position.outOfTime, false);
  assert.ok(live.play(action));
});

test("the ending is asked for ever more rarely, until the table is left", async (context) => {
  const { live, left, timers } = await table(context, "cup");
  const refresh = context.mock.method(live, "refresh", () => {});
  const letPass = (seconds) => Array.from({ length: seconds }, () => timers.tick(1000));

  letPass(60 + 15);
  left.abort();
  letPass(60);

  assert.equal(refresh.mock.callCount(), [0, 1, 3, 7, 15].length);
});
