/** Reads the recorded games that a rated game is played against. */

/** @import { Schemas } from "../../types/names.js" */

/** @typedef {Pick<Schemas["Opponent"], "cards_placed" | "won" | "time_ms">} Result */

/**
 * Returns the highest count of cards that a recorded game had reached at this time.
 * @param {Pick<Schemas["Opponent"], "progress">} opponent
 * @param {number} ms since the start
 */
export function cardsAt({ progress }, ms) {
  return (progress.findLast(([at]) => at <= ms) ?? progress[0])[1];
}

/**
 * Sorts results with the best first. Time decides only between games that were won.
 * @param {Result} one @param {Result} other
 */
export function bestFirst(one, other) {
  return one.won && other.won ? one.time_ms - other.time_ms : other.cards_placed - one.cards_placed;
}
