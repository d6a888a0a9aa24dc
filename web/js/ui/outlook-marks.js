/** Shows where a replay could still be won: as a strip along the slider, and in words. */

import { positionWords } from "./analysis-words.js";
import { el, fill, setText } from "./dom.js";

export function outlookMarks() {
  const strip = el("div", { class: "outlooks", "aria-hidden": "true" });
  const [sign, words] = [el("span", { "aria-hidden": "true" }), el("span")];
  const label = el("p", { class: "outlook", "aria-live": "polite" }, sign, " ", words);
  return {
    strip,
    label,
    /** @param {Outlook[]} outlooks one for each step */
    lay(outlooks) {
      fill(strip, ...stretchesOf(outlooks));
    },
    /** @param {Outlook} outlook @param {number} redealsLeft @param {boolean} isOver */
    say(outlook, redealsLeft, isOver) {
      const said = positionWords(outlook, redealsLeft, isOver);
      label.dataset.outlook = outlook;
      setText(sign, said[0]);
      setText(words, said[1]);
    },
  };
}

/**
 * Returns a span for each run of equal outlooks. It reaches half a step beyond the run's ends.
 * @param {Outlook[]} outlooks
 */
function stretchesOf(outlooks) {
  const starts = [...outlooks.keys()].filter((at) => outlooks[at] !== outlooks[at - 1]);
  const edges = [0, ...starts.slice(1).map((at) => at - 0.5), Math.max(outlooks.length - 1, 1)];
  return starts.map((start, index) => {
    const stretch = el("span", { "data-outlook": outlooks[start] });
    stretch.style.flexGrow = String(2 * (edges[index + 1] - edges[index]));
    return stretch;
  });
}
