import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError } from "../../../sdk/src/api/errors.js";
import { Browser } from "./browser.js";
import { nameOf, Service } from "./service.js";
import { VARIANTS } from "./vectors.js";

const [GUEST, ACCOUNT] = [1, 2];

function move(live) {
  const action = { type: "move", ...live.position.legal[0] };
  assert.ok(live.play(action));
  return nameOf(action);
}

test("a guest's late answer does not take a merged game back from the account", async () => {
  const browser = new Browser(new Service());
  const game = browser.service.deal("classic", "5");
  const live = await browser.openTab().games.open(game);
  const made = [move(live), move(live)];
  const [slow] = browser.requests.splice(0);
  browser.arrive(slow);

  browser.player = ACCOUNT;
  const { games } = browser.openTab();
  games.handOver(GUEST, ACCOUNT);
  await browser.reply(slow);
  await browser.settle();

  assert.equal(games.find(game.id).copy.player, ACCOUNT);
  assert.deepEqual(browser.service.plays(game.id).map(nameOf), made);
});

test("a guest's unfinished offline game goes on in the account, and arrives once", async () => {
  const browser = new Browser(new Service());
  const { games } = browser.openTab();
  const live = await games.open(games.dealLocally(VARIANTS.classic, "5"));
  const made = [move(live)];

  browser.player = ACCOUNT;
  assert.deepEqual([games.onTable, games.has(GUEST)], [undefined, true]);
  games.handOver(GUEST, ACCOUNT);
  made.push(move(games.onTable));
  live.play({ type: "abandon" });
  await browser.settle();

  const uploads = [...browser.service.games.keys()].map((id) => browser.service.plays(id));
  assert.deepEqual(
    uploads.map((plays) => plays.map(nameOf)),
    [[...made, "abandon"]],
  );
});

test("a refusal of the merged guest's token is no error, and delays no move", async () => {
  const browser = new Browser(new Service());
  const game = browser.service.deal("classic", "5");
  const tab = browser.openTab();
  const made = [move(await tab.games.open(game))];

  browser.player = ACCOUNT;
  tab.games.handOver(GUEST, ACCOUNT);
  await browser.reply(browser.requests[0], new ApiError(401, { code: "not_authenticated" }));
  await browser.settle();

  assert.deepEqual([browser.service.plays(game.id).map(nameOf), tab.errors], [made, []]);
});
