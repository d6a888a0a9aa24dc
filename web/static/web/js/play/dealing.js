/** Starts games, and never abandons one without asking. */

import { ensurePlayer } from "../api/accounts.js";
import { hasCode, request } from "../api/http.js";
import { getVariant } from "../api/reading.js";
import { retrying } from "../api/retry.js";
import { randomKey } from "../random.js";
import { go } from "../router.js";
import { browserStore } from "../storage.js";
import { ask } from "../ui/dialogs.js";
import { sound } from "../ui/sounds.js";
import { gameName } from "../ui/words.js";
import { closeGame, current, openGame } from "./current.js";

/** What Play and N deal: the variant last played, winnable if that was chosen. */
export async function usualOrder(name = browserStore.read("variant")) {
  const variant = (await getVariant(name)).name;
  return { variant, winnable: browserStore.read("winnable") === true };
}

/**
 * Deals one at a time, however often it is called.
 * @param {Order} order
 */
export async function deal(order) {
  const { classList } = document.body;
  if (classList.contains("dealing")) return;
  classList.add("dealing");
  try {
    await ensurePlayer();
    await current?.settled();
    const game = await start(order);
    if (!game) return;
    browserStore.write("variant", game.variant);
    await openGame(game);
    if (game.version === 0) sound("deal");
    await go("#/");
  } finally {
    classList.remove("dealing");
  }
}

/** @param {Order} order @returns {Promise<Game | null>} null if the player keeps their game */
async function start(order) {
  let obstacle = current?.game;
  if (!obstacle || !replaces(order, obstacle)) {
    try {
      return await create(order, false);
    } catch (error) {
      if (!hasCode(error, "game_active") || !error.problem.game) throw error;
      obstacle = error.problem.game;
    }
  }
  const agreed = await ask({
    title: "Abandon your game?",
    text: `Your game in progress (${gameName(obstacle)}) will count as a loss and end your streak.`,
    yes: "Abandon and deal",
    no: "Keep it",
  });
  if (!agreed) return null;
  const game = await create(order, true);
  if (obstacle.id === current?.game.id) closeGame();
  return game;
}

/** @param {Order} order @param {Game} game */
function replaces({ variant, daily, seed }, game) {
  const sameKind = game.variant === variant && game.mode === (seed ? "practice" : "standard");
  return sameKind && !daily && game.status === "active";
}

/**
 * The key makes a repeat answer with the same game.
 * @param {Order} order
 * @param {boolean} replace
 */
function create(order, replace) {
  const headers = { "Idempotency-Key": randomKey() };
  return retrying(() => request("POST", "games/", { ...order, replace }, { headers }));
}
