/** Lays an analysis over a replay. */

import { isMove } from "./board.js";

/** @import { Frame } from "./frames.js" */

/**
 * What is proved of each frame. The analysis skips the moves that were undone, so those are known
 * only where they reach a board that it has, or go on from one that was lost.
 * @param {Frame[]} frames
 * @param {AnalysedRound[]} rounds
 * @returns {Outlook[]}
 */
export function outlooksOf(frames, rounds) {
  const keyOf = (/** @type {Frame} */ { round, board }) => `${round}:${board}`;
  /** @type {Map<string, Outlook>} */
  const proved = new Map();
  for (const frame of frames) {
    const { seqs, winnable_moves, lost_moves } = rounds[frame.round];
    const made = movesMade(frame, seqs);
    if (made === null) continue;
    if (made <= (winnable_moves ?? -1)) proved.set(keyOf(frame), "winnable");
    if (made >= (lost_moves ?? Infinity)) proved.set(keyOf(frame), "unwinnable");
  }
  return frames.map((frame, at) => {
    if (frame.step && isMove(frame.step) && proved.get(keyOf(frames[at - 1])) === "unwinnable")
      proved.set(keyOf(frame), "unwinnable");
    return proved.get(keyOf(frame)) ?? "unknown";
  });
}

/**
 * How many of the round's standing moves lead to the frame, if it is on their way.
 * @param {Frame} frame @param {number[]} seqs
 */
function movesMade({ step }, seqs) {
  if (!step || step.type === "redeal") return 0;
  return ("seq" in step && seqs.indexOf(step.seq) + 1) || null;
}
