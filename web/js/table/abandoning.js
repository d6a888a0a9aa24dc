/** Asks before a new deal ends a game in progress. */

import { choose } from "../ui/dialogs.js";
import { count, countsInFigures, gameName } from "../ui/words.js";
import { putOnTable } from "./seating.js";

/**
 * Returns whether the player agrees to abandon the game. If they keep it, they are taken to it. If
 * they only close the question, they stay where they are.
 * @param {Library} games @param {Game} game @param {AbortSignal} signal
 */
export async function mayAbandon(games, game, signal) {
  signal.throwIfAborted();
  const isOnTable = games.onTable?.game.id === game.id;
  const answer = await choose(isOnTable ? aboutTable(game) : aboutHidden(game));
  if (answer === "no") await putOnTable(games, game, signal);
  return answer === "yes" && !signal.aborted;
}

/** @param {Game} game */
function aboutTable(game) {
  return {
    title: "Abandon your game?",
    text: `Your game in progress (${described(game)}) will end. ${costOf(game)}`,
    yes: "Abandon and deal",
    no: "Keep it",
  };
}

/**
 * The words and the gold button differ from the usual question's, which players answer by habit.
 * @param {Game} game
 */
function aboutHidden(game) {
  return {
    title: "You have another game",
    text: `A game that is not on the table (${described(game)}) is unfinished, and this deal would end it. ${costOf(game)}`,
    yes: "Abandon that game",
    no: "Go to that game",
    advised: /** @type {const} */ ("no"),
  };
}

/** @param {Game} game */
function described(game) {
  return `${gameName(game)} · ${count(game.moves, "move")}`;
}

/** @param {Game} game */
function costOf(game) {
  if (!countsInFigures(game)) return "It counts in no statistics.";
  return game.ranked
    ? "That counts as a ranked loss, and ends your streak."
    : "That counts as a loss, and ends your streak.";
}
