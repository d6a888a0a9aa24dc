/** Turns a log into the boards that it went through. */

import { swapped } from "./board.js";
import { isPlay, moveOf, trailAfter } from "./position.js";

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
