/** Starts games: at once or not at all, and never abandoning or hiding one without a word. */

import { ensurePlayer } from "../api/accounts.js";
import { todaysDaily } from "../api/dailies.js";
import { hasCode, isConnectionLost } from "../api/errors.js";
import { placeOrder } from "../api/orders.js";
import { BRIEF, retrying } from "../api/retry.js";
import { spareDeal, useUp } from "../api/spare-deals.js";
import { getVariant } from "../api/variants.js";
import { Failure } from "../failure.js";
import { go, link } from "../router.js";
import { canDeal } from "../rules/shuffle.js";
import { askToPersist, browserStore } from "../storage.js";
import { ask } from "../ui/dialogs.js";
import { toast } from "../ui/notices.js";
import { costOfLeaving, gameName } from "../ui/words.js";
import { sound } from "./sounds.js";
import { usualOrder } from "./usual-order.js";

/**
 * What N does. One key is easily struck, so it asks before it leaves a game that it cannot replace.
 * @param {Library} games
 * @param {LiveGame} live
 */
export async function dealAnother(games, { isActive, game, copy }) {
  const running = game.ranked || game.cup ? " Its ranked time keeps running." : "";
  const question = {
    title: "Leave this game for now?",
    text: `It stays unfinished, and New takes you back to it.${running}`,
    yes: "Deal another",
    no: "Play on",
  };
  if (isActive && game.mode !== "standard" && !copy.local && !(await ask(question))) return;
  await deal(games, await usualOrder(game.variant));
}

/**
 * Deals one at a time, however often it is called. The screen takes no presses meanwhile.
 * @param {Library} games
 * @param {Order} order
 */
export async function deal(games, order) {
  const { classList } = document.body;
  if (classList.contains("dealing")) return;
  classList.add("dealing");
  try {
    const game = await dated(order)
      .then((order) => dealOnServer(games, order))
      .catch((error) => dealHere(games, order, error));
    if (!game) return;
    browserStore.write("variant", game.variant);
    if (game.version === 0) sound("deal");
    await goTo(games, game);
  } catch (error) {
    if (!hasCode(error, "daily_closed")) throw error;
    // Today's only attempt must not start in its place unasked.
    await go(link("daily", { variant: order.variant }));
    toast(`${error.message} This is today's.`);
  } finally {
    classList.remove("dealing");
  }
}

/**
 * Just after midnight, an order for a daily with no date would give yesterday's unfinished game.
 * @param {Order} order
 */
async function dated(order) {
  const { daily, date, variant } = order;
  if (!daily || date) return order;
  return { ...order, date: (await retrying(() => todaysDaily(variant), BRIEF)).date };
}

/** @param {Library} games @param {Game} game to put on the table */
export async function goTo(games, game) {
  const left = games.onTable;
  const live = await games.open(game);
  await go("#/");
  const replaced = games.all.filter((other) => other !== live && takesPlaceOf(live, other));
  for (const other of replaced) other.refresh();
  if (left?.isActive && left !== live && !replaced.includes(left)) {
    toast(`Your unfinished game (${gameName(left.game)}) is kept under New.`);
  }
}

/**
 * The server has one game under way for each variant and mode, each date's daily and each cup's deal.
 * @param {LiveGame} one
 * @param {LiveGame} other
 */
function takesPlaceOf(one, other) {
  const slotOf = (/** @type {LiveGame} */ { game, copy }) =>
    [game.variant, game.mode, game.daily_date, game.cup, game.cup_deal, copy.local].join();
  return slotOf(one) === slotOf(other);
}

/** @param {Library} games @param {Order} order @returns {Promise<Game | null>} null if declined */
async function dealOnServer(games, order) {
  await retrying(ensurePlayer, BRIEF);
  try {
    return await placeOrder(order, false);
  } catch (error) {
    if (!hasCode(error, "game_active") || !error.problem.game) throw error;
    const obstacle = error.problem.game;
    const live = games.find(obstacle.id);
    if (live?.hasUnsentPlay) {
      // Those moves may have won it.
      await games.flush();
      if (live.hasUnsentPlay)
        throw new Failure("Your last moves are not saved yet. Please try again later.");
      return dealOnServer(games, order);
    }
    return (await mayAbandon(games, obstacle)) ? placeOrder(order, true) : null;
  }
}

/**
 * Offers a practice game in place of one that the server could not be asked for.
 * @param {Library} games
 * @param {Order} order
 * @param {unknown} error
 */
async function dealHere(games, order, error) {
  if (order.cup || order.practice || order.actions) throw error; // no other deal will do
  const variant = await getVariant(order.variant);
  const seed = order.seed?.trim().toLowerCase();
  const isDealable =
    canDeal(variant) &&
    variant.name === (order.variant ?? variant.name) &&
    /^[\w-]{1,64}$/.test(seed ?? "any");
  if (!isConnectionLost(error) || !isDealable) throw error;
  const spare = order.winnable ? spareDeal(variant, order.difficulty) : undefined;
  const grade = spare ? (order.difficulty ?? "winnable") : "random";
  const practice = `${grade === "easy" ? "an" : "a"} ${grade} practice deal`;
  const offer = `Ranked games need the server, but you can play ${practice} on this device.`;
  const question = {
    title: "No connection",
    text: `${seed ? "This deal can be played on this device." : offer} It joins your statistics when you are back online.`,
    yes: "Play offline",
  };
  const isToldAlready = games.onTable?.copy.local && !order.daily;
  if (!isToldAlready && !(await ask(question))) return null;
  const obstacle = games.all.find(
    (live) => live.copy.local && live.isActive && live.variant.name === variant.name,
  );
  if (obstacle && !(await mayAbandon(games, obstacle.game))) return null;
  if (isToldAlready)
    toast(`Still no connection, so this is ${seed ? "a practice game" : practice}.`);
  askToPersist();
  const game = games.dealLocally(variant, spare?.seed ?? seed, spare?.difficulty);
  if (spare) useUp(variant, spare);
  if (obstacle?.isActive) obstacle.play({ type: "abandon" });
  return game;
}

/**
 * A player who keeps a game that is out of sight is taken to it.
 * @param {Library} games
 * @param {Game} game
 */
async function mayAbandon(games, game) {
  const agreed = await ask({
    title: "Abandon your game?",
    text: `Your game in progress (${gameName(game)}) ${costOfLeaving(game)}.`,
    yes: "Abandon and deal",
    no: "Keep it",
  });
  if (!agreed && games.onTable?.game.id !== game.id) await goTo(games, game);
  return agreed;
}
