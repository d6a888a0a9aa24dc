/** Computes the game that the player sees: the server's copy, plus the play not yet sent. */

import { cardsPlaced, isMove, legalMoves, swapped } from "./board.js";
import { redealt, SHUFFLE_VERSION } from "./shuffle.js";

/** @import { Action, Game, Move, Step, Variant } from "../../types/names.js" */

/** After this many actions a game can only be abandoned. */
export const LONGEST_LOG = 5000;

/** @typedef {ReturnType<typeof predict>} Position */

/**
 * @param {Variant} variant @param {Game} game @param {Action[]} pending
 * @param {boolean} isLate whether the game's time is up. Play stops, but only the server ends it.
 */
export function predict(variant, game, pending, isLate = false) {
  let { board, moves, redeals_left: redealsLeft, end_reason: ending, undo_stack: trail } = game;
  // Without the seed, only the server can say where a redeal puts the cards.
  const seed = game.shuffle_version === SHUFFLE_VERSION && game.seed;
  let shuffling = false;
  for (const action of pending) {
    const move = moveOf(action, trail);
    if (move) board = swapped(board, move);
    if (move) moves += isMove(action) ? 1 : -1;
    if (action.type === "abandon") ending = "abandoned";
    if (action.type === "redeal") {
      redealsLeft--;
      if (seed) board = redealt(variant, board, seed, variant.redeals - redealsLeft);
      else shuffling = true;
    }
    trail = trailAfter(trail, action);
  }
  const placed = cardsPlaced(variant, board);
  const legal = legalMoves(variant, board);
  if (placed === variant.cards) ending ??= "solved";
  else if (!legal.length && !redealsLeft && !shuffling) ending ??= "stuck";
  /** @type {Game["status"]} */
  const status = !ending ? "active" : ending === "solved" ? "won" : "lost";
  const exhausted = game.version + pending.length >= LONGEST_LOG;
  const playable = !ending && !shuffling && !exhausted && !isLate;
  return {
    board,
    moves,
    status,
    ending,
    shuffling: shuffling && !ending,
    exhausted,
    outOfTime: isLate && !ending,
    redealsLeft,
    placed,
    playable,
    legal: playable ? legal : [],
    undoable: playable ? trail.at(-1) : undefined,
  };
}

/**
 * Returns the undo stack after a step.
 * @param {Move[]} trail
 * @param {Step} step
 * @returns {Move[]}
 */
export function trailAfter(trail, step) {
  if (isMove(step)) return [...trail, step];
  if (step.type === "undo") return trail.slice(0, -1);
  return step.type === "redeal" ? [] : trail;
}

/**
 * Returns the move that a step makes or undoes, if any.
 * @param {Step} step
 * @param {Move[]} trail
 */
export function moveOf(step, trail) {
  if (isMove(step)) return step;
  return step.type === "undo" ? trail.at(-1) : undefined;
}

/**
 * Returns false for a pause or a resume, which only stop and start the clock.
 * @param {Step} step
 */
export function isPlay(step) {
  return step.type !== "pause" && step.type !== "resume";
}
