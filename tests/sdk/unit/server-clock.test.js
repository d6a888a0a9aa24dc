import assert from "node:assert/strict";
import { test } from "node:test";
import { createServerClock } from "../../../sdk/src/api/server-clock.js";
import { newStore } from "./browser.js";

const NOON = Date.parse("2030-01-01T12:00:00Z");
const HOUR = 3_600_000;

/** Returns a device whose two clocks the test sets, after one answer that was made at noon. */
function deviceAt(context, date) {
  const device = { date, steady: 0, store: newStore() };
  context.mock.method(Date, "now", () => device.date);
  context.mock.method(performance, "now", () => device.steady);
  const { serverNow, timeRequest } = createServerClock(device.store);
  const hear = (time, { waited = 0, headers = {} } = {}) => {
    const correct = timeRequest();
    device.date += waited;
    device.steady += waited;
    correct(new Headers({ ...(time && { Date: new Date(time).toUTCString() }), ...headers }));
  };
  hear(NOON);
  return Object.assign(device, { serverNow, hear });
}

test("a clock that is right is left alone, and nothing is stored", (context) => {
  const { serverNow, store } = deviceAt(context, NOON + 700);

  assert.equal(serverNow(), NOON + 700);
  assert.deepEqual(store.keysAfter(""), []);
});

for (const [error, time] of [
  [-2 * HOUR, NOON],
  [9000 * HOUR, NOON + 1000],
]) {
  test(`a clock that is ${error} ms off is corrected, also after a restart`, (context) => {
    const device = deviceAt(context, NOON + error);
    assert.equal(device.serverNow(), time);

    device.date += HOUR;
    assert.equal(createServerClock(device.store).serverNow(), time + HOUR);
  });
}

test("time passes while the device sleeps", (context) => {
  const device = deviceAt(context, NOON - HOUR);
  device.date += 3 * HOUR;

  assert.equal(device.serverNow(), NOON + 3 * HOUR);
});

test("setting the device's clock back gains no time", (context) => {
  const device = deviceAt(context, NOON);
  device.date -= HOUR;
  device.steady += 5000;

  assert.equal(device.serverNow(), NOON + 5000);
});

test("a slow answer, a cached one and one with no date do not set the clock back", (context) => {
  const { serverNow, hear } = deviceAt(context, NOON);

  hear(NOON, { waited: 9000 });
  hear(NOON, { headers: { "Cache-Control": "public, max-age=10" } });
  hear(null);

  assert.equal(serverNow(), NOON + 9000);
});
