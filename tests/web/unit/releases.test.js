import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

const [OLD, NEW] = [{}, {}];
const serviceWorker = { controller: OLD };
let reloads = 0;
Object.defineProperty(globalThis, "navigator", { value: { serviceWorker } });
globalThis.location = { reload: () => reloads++ };
const { loadLater } = await import("../../../web/js/releases.js");

beforeEach(() => {
  serviceWorker.controller = OLD;
  reloads = 0;
});

test("a module that came before a new release is still handed out after it", async () => {
  const later = loadLater(async () => "old screens");
  await later.start();
  serviceWorker.controller = NEW;

  assert.equal(await later.get(), "old screens");
  assert.equal(reloads, 0);
});

test("a module that may be of a new release reloads the page, but only once it is needed", async () => {
  const later = loadLater(async () => {
    serviceWorker.controller = NEW;
    return "new screens";
  });
  await later.start();
  assert.equal(reloads, 0);

  await assert.rejects(later.get(), { name: "Failure" });
  assert.equal(reloads, 1);
});

test("a module that did not arrive is explained, without a reload that may fail too", async (t) => {
  t.mock.method(console, "info", () => {});
  const later = loadLater(() => Promise.reject(new TypeError("Failed to fetch")));

  await assert.rejects(later.get(), /Check the connection, and reload the page/);
  assert.equal(reloads, 0);
});
