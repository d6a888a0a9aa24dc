import { isMove } from "../rules/board.js";
import { isPlay, predict } from "../rules/position.js";
import { outstanding } from "./unsent.js";

/** @import { Copy, SavedGame } from "./saved-game.js" */

/**
 * Derives a game's state from what is saved, so that every tab sees the same.
 * @param {Copy} copy
 * @param {Pick<SavedGame, "unsent" | "race">} saved
 */
export function stateOf(copy, { unsent, race }) {
  const isLate = race !== null && race.deadline <= Date.now();
  const { pending, lost } = outstanding(copy, unsent);
  const steps = [...copy.log.filter(isPlay), ...pending];
  return {
    copy,
    unsent,
    race,
    pending,
    lost,
    position: predict(copy.variant, copy.game, copy.log, pending, isLate),
    /** All the play so far, as text that can be compared. */
    plays: steps.map((step) => (isMove(step) ? step.card + step.to.row : step.type)).join(),
    /** Whether a slow tab has replaced the copy with one that is older than the unsent play. */
    isBehind: (unsent?.version ?? 0) > copy.game.version,
  };
}
