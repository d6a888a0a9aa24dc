/** Shuffle version 1, as docs/rules.md defines it. */

import { runsOf, SUITS } from "./board.js";
import { sha256 } from "./sha256.js";

/** @import { Board, Variant } from "../../types/names.js" */

export const SHUFFLE_VERSION = 1;

const HASHES_KEPT = 2000;
/** @type {Map<string, string>} */
const hashes = new Map();

/** @param {Variant} variant @param {string} seed @returns {Board} */
export function dealt(variant, seed) {
  const { gap_rank: gapRank, starts_dealt: startsDealt } = variant;
  const deck = [...variant.ranks, gapRank].flatMap((rank) => SUITS.map((suit) => rank + suit));
  const cards = shuffled(deck, variant, seed, 0);
  const heads = startsDealt ? cards.filter(([rank]) => rank === variant.ranks[0]) : [];
  const starts = Array.from({ length: variant.rows }, (_, row) => heads.slice(row, row + 1));
  const rest = cards.filter((card) => !heads.includes(card));
  return filled(variant, starts, rest).map((row) =>
    row.map((card) => (card?.[0] === gapRank ? null : card)),
  );
}

/** @param {Variant} variant @param {Board} board @param {string} seed @param {number} round from 1 */
export function redealt(variant, board, seed, round) {
  const runs = runsOf(variant, board);
  const loose = board
    .flatMap((cards, row) => cards.slice(runs[row]))
    .filter((card) => card !== null);
  const starts = board.map((cards, row) => [...cards.slice(0, runs[row]), null]);
  return filled(variant, starts, shuffled(loose, variant, seed, round));
}

/** @param {Variant} variant @param {Board} starts of the rows @param {string[]} cards */
function filled({ columns }, starts, cards) {
  const left = [...cards];
  return starts.map((start) => [...start, ...left.splice(0, columns - start.length)]);
}

/** @param {string[]} cards @param {Variant} variant @param {string} seed @param {number} round */
function shuffled(cards, { name }, seed, round) {
  return cards
    .map((card) => hashOf(`${SHUFFLE_VERSION}:${name}:${seed}:${round}:${card}`) + card)
    .sort()
    .map((entry) => entry.slice(-2));
}

/**
 * Remembers hashes, because an offline game's redeals are computed again for each later move. On
 * Hermes, that would make a move many times slower.
 * @param {string} text
 */
function hashOf(text) {
  if (hashes.size > HASHES_KEPT) hashes.clear();
  const hash = hashes.get(text) ?? sha256(text);
  hashes.set(text, hash);
  return hash;
}
