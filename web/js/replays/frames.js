/** Turns a log into the boards that it went through. */

import { isMove, swapped } from "../../../sdk/src/rules/board.js";
import { isPlay, moveOf, trailAfter } from "../../../sdk/src/rules/position.js";

/** @typedef {{board: Board, round: number, step?: Step, move?: Move}} Frame */

/** @param {Board[]} rounds each round's first board @param {Step[]} log @returns {Frame[]} */
export function framesOf(rounds, log) {
  let [board] = rounds;
  let round = 0;
  /** @type {Move[]} */
  let trail = [];
  /** @type {Frame[]} */
  const frames = [{ board, round }];
  for (const step of log.filter(isPlay)) {
    const move = moveOf(step, trail);
    if (move) board = swapped(board, move);
    if (step.type === "redeal") board = rounds[++round];
    trail = trailAfter(trail, step);
    frames.push({ board, round, step, move });
  }
  return frames;
}

/**
 * Returns the moves and redeals that lead to the last frame, without those that were undone. They
 * carry no times, so a game that starts with them sets no time record.
 * @param {Frame[]} frames
 */
export function standingPlay(frames) {
  /** @type {Action[]} */
  const actions = [];
  for (const { step } of frames) {
    if (step && isMove(step)) actions.push({ type: "move", card: step.card, to: step.to });
    if (step?.type === "redeal") actions.push({ type: "redeal" });
    if (step?.type === "undo") actions.pop();
  }
  return actions;
}
