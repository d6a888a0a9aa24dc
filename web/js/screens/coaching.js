/** Adds each step's outlook to a replay, and "Try again from here" if its seed is revealed. */

import { outlooksOf } from "../replays/outlooks.js";
import { isOver, tryAgain } from "../table/try-again.js";
import { el } from "../ui/dom.js";
import { outlookMarks } from "../ui/outlook-marks.js";
import { button } from "../ui/parts.js";

/** @import { Frame } from "../replays/frames.js" */

/** @param {Library} games @param {Variant} variant @param {Game} game @param {Frame[]} frames */
export function coaching(games, variant, game, frames) {
  let at = 0;
  /** @type {Outlook[]} */
  let outlooks = [];
  const marks = outlookMarks();
  const retry = () => tryAgain(games, variant, game, frames.slice(0, at + 1));
  const again = button("Try again from here", retry, "small");
  const show = (/** @type {number} */ step) => {
    at = step;
    const frame = frames[at];
    const over = isOver(variant, frame);
    again.ariaDisabled = String(over);
    if (outlooks[at]) marks.say(outlooks[at], variant.redeals - frame.round, over);
  };
  const learn = (/** @type {Analysis} */ { rounds }) => {
    outlooks = outlooksOf(frames, rounds);
    marks.lay(outlooks);
    show(at);
  };
  return {
    strip: marks.strip,
    row: el("div", { class: "coach" }, marks.label, game.seed !== null && again),
    show,
    learn,
  };
}
