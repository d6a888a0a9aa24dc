/** Starts new games. The player is told whenever that abandons or hides a game in progress. */

import { hasCode, isConnectionLost } from "../../../sdk/src/api/errors.js";
import { BRIEF } from "../../../sdk/src/api/retry.js";
import { canDeal } from "../../../sdk/src/rules/shuffle.js";
import { todaysDaily } from "../api/dailies.js";
import { dealOnServer, getVariant, retrying, spareDeal, useUp } from "../client.js";
import { go, link } from "../router.js";
import { askToPersist, browserStore } from "../storage.js";
import { ask } from "../ui/dialogs.js";
import { failureWords } from "../ui/error-words.js";
import { toast } from "../ui/notices.js";
import { costOfLeaving, gameName, isRated } from "../ui/words.js";
import { mayLeaveTable } from "./leaving.js";
import { sound } from "./sounds.js";
import { usualGameRequest } from "./usual-game.js";

/**
 * Handles the N key. A key is easily hit by mistake, so it asks before leaving a game that the new
 * deal would not replace, such as a daily.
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
  // `deal` asks its own question about a game that would be replaced, and about a rated game.
  const staysUnfinished = isActive && game.mode !== "standard" && !copy.local && !isRated(game);
  if (staysUnfinished && !(await ask(question))) return;
  await deal(games, await usualGameRequest(game.variant));
}

/**
 * Deals a game and opens it. Further calls and presses are ignored until that is done.
 * @param {Library} games
 * @param {GameRequest} gameRequest
 */
export async function deal(games, gameRequest) {
  const { classList } = document.body;
  if (classList.contains("dealing")) return;
  classList.add("dealing");
  try {
    const staysAtTable = gameRequest.rated && gameRequest.variant === games.onTable?.game.variant;
    if (!staysAtTable && !(await mayLeaveTable(games))) return;
    const game = gameRequest.rated
      ? await dealRated(games, gameRequest)
      : await dated(gameRequest)
          .then((gameRequest) => dealOnServer(gameRequest, (game) => mayAbandon(games, game)))
          .catch((error) => dealHere(games, gameRequest, error));
    if (!game) return;
    browserStore.write("variant", game.variant);
    if (game.version === 0) sound("deal");
    await putOnTable(games, game);
  } catch (error) {
    if (!hasCode(error, "daily_closed")) throw error;
    // Show today's daily but do not start it, since the player has only one attempt.
    await go(link("daily", { variant: gameRequest.variant }));
    toast(`${failureWords(error)} Here is today's daily.`);
  } finally {
    classList.remove("dealing");
  }
}

/**
 * Adds today's date to a request for a daily. Without a date, a request just after midnight would
 * return yesterday's unfinished game.
 * @param {GameRequest} gameRequest
 */
async function dated(gameRequest) {
  const { daily, date, variant } = gameRequest;
  if (!daily || date) return gameRequest;
  return { ...gameRequest, date: (await retrying(() => todaysDaily(variant), BRIEF)).date };
}

/**
 * Puts a game on the table, and asks first if that leaves a running rated game.
 * @param {Library} games @param {Game} game
 */
export async function goTo(games, game) {
  if (games.onTable?.game.id === game.id || (await mayLeaveTable(games)))
    await putOnTable(games, game);
}

/** @param {Library} games @param {Game} game */
async function putOnTable(games, game) {
  const left = games.onTable;
  const live = await games.open(game);
  await go("#/");
  const replaced = games.all.filter((other) => other !== live && takesPlaceOf(live, other));
  for (const other of replaced) other.refresh();
  if (left?.isActive && left !== live && !replaced.includes(left)) {
    const running = isRated(left.game) ? " Its clock keeps running." : "";
    toast(`Your unfinished game (${gameName(left.game)}) is kept under New.${running}`);
  }
}

/**
 * Returns whether the two games cannot both be active. The server allows one active game for each
 * variant and mode, each date's daily and each cup's deal.
 * @param {LiveGame} one
 * @param {LiveGame} other
 */
function takesPlaceOf(one, other) {
  const slotOf = (/** @type {LiveGame} */ { game, copy }) =>
    [game.variant, game.mode, game.daily_date, game.cup, game.cup_deal, copy.local].join();
  return slotOf(one) === slotOf(other);
}

/**
 * @param {Library} games
 * @param {GameRequest} gameRequest
 * @returns {Promise<Game | null>} null if the server cannot be reached and the player stops trying
 */
async function dealRated(games, gameRequest) {
  try {
    // Until the server has the last game's ending, it would answer with that game.
    await games.flush();
    return await dealOnServer(gameRequest, (game) => mayAbandon(games, game));
  } catch (error) {
    if (!isConnectionLost(error)) throw error;
    const again = await ask({
      title: "No connection",
      text: "A rated game needs the server, which cannot be reached. If a game was dealt anyway, its clock is running, and trying again opens it.",
      yes: "Try again",
    });
    return again ? dealRated(games, gameRequest) : null;
  }
}

/**
 * Offers an offline practice game when the server cannot be reached, or else rethrows the error.
 * @param {Library} games
 * @param {GameRequest} gameRequest
 * @param {unknown} error
 */
async function dealHere(games, gameRequest, error) {
  if (gameRequest.cup || gameRequest.practice || gameRequest.actions) throw error; // These need the server.
  const variant = await getVariant(gameRequest.variant);
  const seed = gameRequest.seed?.trim().toLowerCase();
  const isDealable =
    canDeal(variant) &&
    variant.name === (gameRequest.variant ?? variant.name) &&
    /^[\w-]{1,64}$/.test(seed ?? "any");
  if (!isConnectionLost(error) || !isDealable) throw error;
  const spare = gameRequest.winnable ? spareDeal(variant, gameRequest.difficulty) : undefined;
  const grade = spare ? (gameRequest.difficulty ?? "winnable") : "random";
  const practice = `${grade === "easy" ? "an" : "a"} ${grade} practice deal`;
  const offer = `Ranked games need the server, but you can play ${practice} on this device.`;
  const question = {
    title: "No connection",
    text: `${seed ? "This deal can be played on this device." : offer} It joins your statistics when you are back online.`,
    yes: "Play offline",
  };
  const isToldAlready = games.onTable?.copy.local && !gameRequest.daily;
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
 * Asks whether to abandon the game. If the player keeps it, the game is put on the table.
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
  if (!agreed && games.onTable?.game.id !== game.id) await putOnTable(games, game);
  return agreed;
}
