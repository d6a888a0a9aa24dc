/** What the leaderboards rank by. */

import { FIGURE_NAMES, preciseTime } from "../ui/words.js";

/**
 * @typedef {object} Metric
 * @property {string} name
 * @property {string} column
 * @property {(value: number) => string} format
 * @property {boolean} [replays] whether its games are always public wins
 * @property {boolean} [isDaily] whether its periods are dates
 */

/** @type {Record<string, Metric>} */
export const METRICS = {
  rating: { name: "Rating", column: "Rating", format: String },
  wins: { name: "Most wins", column: "Wins", format: String },
  best_streak: { name: FIGURE_NAMES.best_streak, column: "Streak", format: String },
  fastest_time: {
    name: FIGURE_NAMES.fastest_time_ms,
    column: "Ranked time",
    format: preciseTime,
    replays: true,
  },
  fewest_moves: { name: FIGURE_NAMES.fewest_moves, column: "Moves", format: String, replays: true },
  most_cards_placed: { name: "Most cards", column: "Cards", format: String },
  daily: { name: "Daily deal", column: "Ranked time", format: preciseTime, isDaily: true },
  daily_cards: { name: "Daily cards", column: "Cards", format: String, isDaily: true },
};
