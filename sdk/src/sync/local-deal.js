import { Failure } from "../failure.js";
import { cardsPlaced, legalMoves, runsOf } from "../rules/board.js";
import { sha256 } from "../rules/sha256.js";
import { dealt, SHUFFLE_VERSION } from "../rules/shuffle.js";

/** @import { Difficulty, Game, Variant } from "../../types/names.js" */

/**
 * Returns a practice game as the server would deal it. Its id is its upload's `Idempotency-Key`.
 * @param {() => string} randomKey
 * @param {Variant} variant
 * @param {string} [chosenSeed]
 * @param {Difficulty | null} [difficulty] of that seed
 * @param {number} [time] of the deal
 * @returns {Game}
 */
export function localDeal(randomKey, variant, chosenSeed, difficulty = null, time = Date.now()) {
  const seed = chosenSeed ?? randomKey();
  const board = dealt(variant, seed);
  const moves = legalMoves(variant, board);
  if (!moves.length && !chosenSeed) return localDeal(randomKey, variant, undefined, null, time);
  if (!moves.length && !variant.redeals)
    throw new Failure("No card can move in that deal.", "unplayable_deal");
  const now = new Date(time).toISOString();
  return {
    id: randomKey(),
    variant: variant.name,
    mode: "practice",
    version: 0,
    status: "active",
    end_reason: null,
    board,
    runs: runsOf(variant, board),
    cards_placed: cardsPlaced(variant, board),
    legal_moves: moves,
    moves: 0,
    undos: 0,
    hints: 0,
    redeals_left: variant.redeals,
    can_undo: false,
    undo_stack: [],
    paused: false,
    ranked: false,
    unranked_reason: "mode",
    winnable: difficulty && true,
    difficulty,
    daily_date: null,
    cup: null,
    cup_deal: null,
    seed,
    seed_hash: sha256(seed),
    shuffle_version: SHUFFLE_VERSION,
    elapsed_ms: 0,
    started_at: now,
    played_at: now,
    ended_at: null,
    expires_at: null,
    new_records: [],
  };
}
