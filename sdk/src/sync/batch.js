import { LONGEST_LOG } from "../rules/position.js";

/** @import { Action } from "../../types/names.js" */

/** A batch must stay under 64 KiB, the browser's limit for requests that outlive their page. */
const LARGEST_BATCH = 200;
const LARGEST_UPLOAD = 1000;

/**
 * Returns the actions for a game's next request. Pauses and resumes are added here and never
 * queued, because two tabs that hide and show at the same moment would race to write the queue.
 * @param {import("./saved-game.js").Copy} copy
 * @param {Action[]} pending
 * @param {{ended: boolean, watched: boolean, justLeft: boolean, ms: number}} table
 * @returns {Action[]}
 */
export function nextBatch({ game, local }, pending, { ended, watched, justLeft, ms }) {
  // An offline game is uploaded only once it has ended, or it would compete with a game on another
  // device for the one active place.
  if (local) return ended ? pending.slice(0, LARGEST_UPLOAD) : [];
  const batch = pending.slice(0, LARGEST_BATCH);
  if (game.status !== "active" || game.version + batch.length >= LONGEST_LOG) return batch;
  const plays = batch.some(({ type }) => type !== "abandon");
  if (game.paused && (plays || (watched && !ended))) {
    batch.unshift({ type: "resume", elapsed_ms: pending[0]?.elapsed_ms ?? ms });
  }
  const isLast = pending.length <= LARGEST_BATCH;
  if (!watched && !ended && isLast && (plays || (justLeft && !game.paused))) {
    batch.push({ type: "pause", elapsed_ms: ms });
  }
  return batch;
}
