/** Works out from an analysis whether each step of a replay could still be won. */

import { isMove } from "../../../sdk/src/rules/board.js";

/** @import { Frame } from "./frames.js" */

/**
 * Returns each frame's outlook. The analysis skips moves that were undone. Such a move has a known
 * outlook only if it reaches an analysed board or follows a lost one.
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
 * Returns how many of the round's analysed moves lead to the frame, or null if it is not on that
 * line.
 * @param {Frame} frame @param {number[]} seqs
 */
function movesMade({ step }, seqs) {
  if (!step || step.type === "redeal") return 0;
  return ("seq" in step && seqs.indexOf(step.seq) + 1) || null;
}
