/** The server has no redo. A redo is an ordinary move, which the steps so far identify. */

import { isMove, sameCell } from "./board.js";

/** @import { Move, Step } from "../../types/names.js" */

/**
 * Returns the move that was undone last, unless a different move or a redeal has come since.
 *
 * An undo does not name its move. So if the steps are only the end of a log, a move from before
 * them cannot be redone.
 * @param {Step[]} steps
 * @returns {Move | undefined}
 */
export function moveToRedo(steps) {
  /** @type {Move[]} */
  let made = [];
  /** @type {Move[]} */
  let undone = [];
  for (const step of steps) {
    if (isMove(step)) {
      const next = undone.pop();
      if (next?.card !== step.card || !sameCell(next.to, step.to)) undone = [];
      made.push({ card: step.card, from: step.from, to: step.to });
    } else if (step.type === "undo") {
      const move = made.pop();
      if (move) undone.push(move);
      else undone = [];
    } else if (step.type === "redeal") {
      [made, undone] = [[], []];
    }
  }
  return undone.at(-1);
}
