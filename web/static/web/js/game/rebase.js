import { isPlay } from "./position.js";
import { isMove, sameCell } from "./rules.js";

/**
 * Which unsent actions still make sense, now that the log has grown by `news`.
 * @param {Action[]} pending
 * @param {Step[]} news
 * @returns {{kept: Action[], elsewhere: "nothing" | "clock" | "play"}}
 */
export function rebase(pending, news) {
  if (startsWith(pending, news)) return { kept: pending.slice(news.length), elsewhere: "nothing" };
  // A pause from another tab moves no card, so it must not cost the player a move.
  const [ours, theirs] = [pending.filter(isPlay), news.filter(isPlay)];
  if (startsWith(ours, theirs)) return { kept: ours.slice(theirs.length), elsewhere: "clock" };
  return { kept: [], elsewhere: "play" };
}

/** @param {Step[]} steps @param {Step[]} start */
function startsWith(steps, start) {
  return start.length <= steps.length && start.every((step, at) => isSame(step, steps[at]));
}

/** @param {Step} one @param {Step} other */
function isSame(one, other) {
  if (isMove(one) && isMove(other)) return one.card === other.card && sameCell(one.to, other.to);
  return one.type === other.type;
}
