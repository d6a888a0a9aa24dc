/** A contest's game must be played by its `expires_at`, on the server's clock. */

import { onAbort } from "../signals.js";

/** @import { Game } from "../../types/names.js" */
/** @import { LiveGame } from "./live-game.js" */

const CONTESTS = ["cup", "daily", "rated"];
/** One long timer would be late if the device slept, or if the clock was corrected meanwhile. */
const TICK_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;

/** Other games expire too, but only after days without a move. @param {Game} game */
export function hasDeadline({ mode }) {
  return CONTESTS.includes(mode);
}

/**
 * Returns the milliseconds that a game has left, or null if it has no deadline or has ended.
 * @param {Game} game @param {number} now the server's time
 */
export function timeLeft(game, now) {
  if (!hasDeadline(game) || !game.expires_at) return null;
  return Math.max(0, Date.parse(game.expires_at) - now);
}

/**
 * Stops the play when the time is up, even without a connection. It then asks for the game until the
 * server has ended it. The answer may instead show that there is time left, and play then goes on.
 * @param {LiveGame} live @param {AbortSignal} signal
 */
export function followDeadline(live, signal) {
  let timer = 0;
  const check = (/** @type {number} */ pause) => {
    const left = live.timeLeft;
    if (signal.aborted || left === null) return;
    if (left > 0) {
      timer = setTimeout(() => check(TICK_MS), Math.min(left, TICK_MS));
      if (live.position.outOfTime) live.reread();
    } else {
      timer = setTimeout(() => check(Math.min(2 * pause, LONGEST_PAUSE_MS)), pause);
      live.refresh();
    }
  };
  onAbort(signal, () => clearTimeout(timer));
  check(TICK_MS);
}
