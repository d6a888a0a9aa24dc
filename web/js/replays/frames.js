/** Turns a log into the boards that it went through. */

import { cardsPlaced, legalMoves, swapped } from "../../../sdk/src/rules/board.js";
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
 * Returns the `seq` of the action that comes, or would come, after a frame.
 * @param {Frame} frame
 */
export function seqAfter({ step }) {
  return step && "seq" in step ? step.seq + 1 : 1;
}

/**
 * Returns the index of the frame in which the action `seq` was chosen, or 0 if there is no such action.
 * @param {Frame[]} frames @param {number} seq
 */
export function frameBefore(frames, seq) {
  return Math.max(0, frames.findIndex((frame) => seqAfter(frame) === seq + 1) - 1);
}

/** @param {Variant} variant @param {Frame} frame */
export function isOver(variant, { board, round }) {
  const isStuck = round === variant.redeals && !legalMoves(variant, board).length;
  return isStuck || cardsPlaced(variant, board) === variant.cards;
}
