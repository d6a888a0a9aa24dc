import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Device, MemoryStore, playFirstMove } from "./device.js";

const OFFLINE = { variant: "classic", seed: "1", offline: true };

async function movesKeptBy(t, writes) {
  const client = await new Device(t, undefined, new MemoryStore(writes)).connect();
  return (await client.lastGame())?.state.moves ?? null;
}

test("writes go one at a time, so an app killed after any of them opens an earlier move", async (t) => {
  const device = new Device(t);
  let [running, most] = [0, 0];
  device.store.beforeWrite = async () => {
    most = Math.max(most, ++running);
    await setImmediate();
    running--;
  };
  const client = await device.connect();
  const game = await client.newGame(OFFLINE);
  for (const _ of [1, 2, 3]) playFirstMove(game);
  await client.close();

  const { writes } = device.store;
  const kept = [];
  for (const at of writes.keys()) kept.push(await movesKeptBy(t, writes.slice(0, at + 1)));
  assert.deepEqual([most, [...new Set(kept)]], [1, [null, 0, 1, 2, 3]]);
});

test("a request waits for the writes before it", async (t) => {
  const device = new Device(t);
  const client = await device.connect();
  const game = await client.newGame(OFFLINE);
  await client.flush();
  device.requests.length = 0;
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  device.store.beforeWrite = () => held;
  game.abandon();
  await setImmediate();
  assert.deepEqual(device.requests, []);
  release();
  await assert.rejects(client.flush(), { code: "no_connection" });
  assert.ok(device.requests.includes("POST auth/guest/"));
});

test("a failed write is reported once, stops no play, and is made up for in order", async (t) => {
  const device = new Device(t);
  const client = await device.connect();
  const game = await client.newGame(OFFLINE);
  await client.flush();
  const before = device.store.writes.length;
  device.store.beforeWrite = () => Promise.reject(new Error("The disk is full."));
  for (const _ of [1, 2]) {
    playFirstMove(game);
    await setImmediate();
  }
  await client.api("POST", "me/email/verify/").catch(() => {});
  assert.equal(device.requests.at(-1), "POST me/email/verify/");
  assert.deepEqual([device.errors, device.store.writes.length], [["store_failed"], before]);

  device.store.beforeWrite = () => {};
  await client.close();
  assert.equal(await movesKeptBy(t, device.store.writes.slice(0, before + 1)), 1);
  assert.equal(await movesKeptBy(t, device.store.writes), 2);
});

test("closing rejects if something could not be saved", async (t) => {
  const device = new Device(t);
  const cause = new Error("The disk is full.");
  device.store.beforeWrite = () => Promise.reject(cause);
  await assert.rejects((await device.connect()).close(), { code: "store_failed", cause });
});

test("a store that cannot be read is left alone", async (t) => {
  const device = new Device(t, undefined, new MemoryStore([["addiction.session", "{}"]]));
  device.store.getItem = () => Promise.reject(new Error("The device is locked."));
  await assert.rejects(device.connect(), { code: "store_failed" });
  assert.deepEqual([device.store.writes.length, device.requests], [1, []]);
});

test("the app's own keys are not read, and a damaged value counts as missing", async (t) => {
  const store = new MemoryStore([
    ["theme", "dark"],
    ["addiction.variants", '[{"na'],
  ]);
  const getItem = t.mock.method(store, "getItem");
  const client = await new Device(t, undefined, store).connect();
  assert.equal(getItem.mock.callCount(), 1);
  assert.equal((await client.newGame(OFFLINE)).state.status, "active");
});
