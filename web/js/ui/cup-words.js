/** Describes a cup, and answers simple questions about a cup and its players. */

import { capitalised, count, deadline, graded, moment } from "./words.js";

/** @param {Cup} cup */
export function cupFormat({ variant, difficulty, deals }) {
  return `${graded(capitalised(variant), difficulty)} · ${count(deals, "deal")}`;
}

/** @param {Cup} cup @param {number} now the server's time */
export function cupWindow({ status, opens_at, closes_at }, now) {
  if (status === "upcoming") return `Opens ${deadline(opens_at, now)}`;
  return status === "open" ? `Closes ${deadline(closes_at, now)}` : `Closed ${moment(closes_at)}`;
}

/** Returns the player's active deal, or else their first unplayed one, or null. @param {Cup} cup */
export function nextDeal({ deals, games }) {
  const active = games.find(({ status }) => status === "active");
  if (active) return { deal: active.deal, isStarted: true };
  const deal = [...Array(deals).keys()].find((each) => !games.some(({ deal }) => deal === each));
  return deal === undefined ? null : { deal, isStarted: false };
}

/** @param {Cup} cup */
export function isFull({ players, max_players }) {
  return players >= max_players;
}

/** @param {CupRow} player */
export function hasResult({ games }) {
  return games.some(({ counts }) => counts);
}

/** @param {CupRow} player */
export function hasSeenADeal({ games, departed }) {
  return games.length > 0 || departed;
}
