/** The game as the player sees it: what the server confirmed, with the unsent actions on top. */

import { cardsPlaced, isMove, legalMoves, swapped } from "./rules.js";

/** @typedef {ReturnType<typeof predict>} Position */

/** @param {Variant} variant @param {Game} game @param {Step[]} log @param {Action[]} pending */
export function predict(variant, game, log, pending) {
  let { board, moves, paused, status } = game;
  let trail = log.reduce(trailAfter, []);
  for (const action of pending) {
    const move = moveOf(action, trail);
    if (move) board = swapped(board, move);
    if (move) moves += isMove(action) ? 1 : -1;
    if (!isPlay(action)) paused = action.type === "pause";
    if (action.type === "abandon") status = "lost";
    trail = trailAfter(trail, action);
  }
  // Only the server knows the seed, so the cards of a redeal must be waited for.
  const shuffling = pending.some(({ type }) => type === "redeal");
  const redealsLeft = game.redeals_left - Number(shuffling);
  const placed = cardsPlaced(variant, board);
  const legal = legalMoves(variant, board);
  if (placed === variant.cards) status = "won";
  else if (!legal.length && !game.redeals_left) status = "lost";
  const playable = status === "active" && !shuffling;
  return {
    board,
    moves,
    paused,
    status,
    shuffling,
    redealsLeft,
    placed,
    playable,
    legal: playable ? legal : [],
    undoable: playable ? trail.at(-1) : undefined,
  };
}

/**
 * The moves that undo can take back.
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
 * The move that a step makes or takes back.
 * @param {Step} step
 * @param {Move[]} trail
 */
export function moveOf(step, trail) {
  if (isMove(step)) return step;
  return step.type === "undo" ? trail.at(-1) : undefined;
}

/**
 * False for the actions that only stop and start the clock.
 * @param {Step} step
 */
export function isPlay(step) {
  return step.type !== "pause" && step.type !== "resume";
}
