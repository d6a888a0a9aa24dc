import { isMove, sameCell } from "../rules/board.js";
import { isPlay } from "../rules/position.js";
import { stepsAfter } from "./log.js";

/** @import { Action, Step } from "../../types/names.js" */
/** @import { Copy, Unsent } from "./saved-game.js" */

/**
 * Compares the play made here with the server's log, ignoring pauses and resumes.
 * @param {Pick<Copy, "game" | "log">} copy
 * @param {Unsent | null} unsent
 * @returns {{pending: Action[], lost: number}} what is still to send, or else how many actions
 *   came too late because the game went on or ended elsewhere
 */
export function outstanding({ game, log }, unsent) {
  if (!unsent || unsent.version > game.version) return { pending: [], lost: 0 };
  const ours = unsent.actions.filter(isPlay);
  const logged = stepsAfter({ game, log }, unsent.version)?.filter(isPlay);
  if (!logged) return { pending: [], lost: ours.length };
  const fork = logged.findIndex((step, at) => !ours[at] || !isSame(step, ours[at]));
  const rest = ours.slice(fork < 0 ? logged.length : fork);
  const applies = fork < 0 && game.status === "active";
  return applies ? { pending: rest, lost: 0 } : { pending: [], lost: rest.length };
}

/** @param {Step} one @param {Step} other */
function isSame(one, other) {
  if (isMove(one) && isMove(other)) return one.card === other.card && sameCell(one.to, other.to);
  return one.type === other.type;
}
