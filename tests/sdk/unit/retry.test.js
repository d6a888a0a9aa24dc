import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { ApiError } from "../../../sdk/src/api/errors.js";
import { BRIEF, createRetries, ENDLESS, UNTIL_CONNECTED } from "../../../sdk/src/api/retry.js";

const { retrying, retryNow, trouble } = createRetries();

/** How many tries are made at a request that fails 20 times, when every wait is cut short. */
async function tries(error, patience, onTry = () => {}) {
  let made = 0;
  let isOver = false;
  const attempt = async () => {
    onTry();
    if (++made <= 20) throw error;
  };
  const end = () => {
    isOver = true;
  };
  retrying(attempt, patience).then(end, end);
  for (await setImmediate(); !isOver; await setImmediate()) {
    assert.equal(trouble(), error);
    retryNow();
  }
  assert.equal(trouble(), undefined);
  return made;
}

test("play is sent until it arrives, a screen until the server refuses, a command briefly", async () => {
  const cases = [
    [new ApiError(0), [21, 21, 2]],
    [new ApiError(408), [21, 21, 2]],
    [new ApiError(503, {}, 1), [21, 5, 3]],
    [new ApiError(429, {}, 7200), [21, 1, 1]],
    [new ApiError(403), [1, 1, 1]],
  ];
  for (const [error, expected] of cases) {
    const made = [];
    for (const patience of [ENDLESS, UNTIL_CONNECTED, BRIEF])
      made.push(await tries(error, patience));
    assert.deepEqual(made, expected, `status ${error.status}`);
  }
});

test("a command that has hung is not sent again", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const hang = () => {
    now += 15_000;
  };
  assert.equal(await tries(new ApiError(0), BRIEF, hang), 1);
});
