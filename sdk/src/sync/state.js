import { predict } from "../rules/position.js";
import { timeLeft } from "./deadline.js";
import { outstanding } from "./unsent.js";

/** @import { Copy, SavedGame } from "./saved-game.js" */

/**
 * Derives a game's state from what is saved, so that every tab sees the same.
 * @param {Copy} copy
 * @param {Pick<SavedGame, "unsent" | "race">} saved
 * @param {number} now the server's time
 */
export function stateOf(copy, { unsent, race }, now) {
  const isLate = timeLeft(copy.game, now) === 0;
  const { pending, lost } = outstanding(copy, unsent);
  const position = predict(copy.variant, copy.game, pending, isLate);
  const { board, moves, redealsLeft, ending, undoable } = position;
  return {
    copy,
    unsent,
    race,
    pending,
    lost,
    position,
    /** What the play so far has led to, as text that can be compared. */
    fingerprint: [board, moves, redealsLeft, ending, undoable?.card].join(),
    /** Whether a slow tab has replaced the copy with one that is older than the unsent play. */
    isBehind: (unsent?.version ?? 0) > copy.game.version,
  };
}
