import { hasCode } from "../../../sdk/src/api/errors.js";
import { getAnalysis, searchFurther } from "../api/analyses.js";
import { link, render } from "../router.js";
import { betterWords, outlookWords, searchWords } from "../ui/analysis-words.js";
import { el, fill, setText } from "../ui/dom.js";
import { messageOf } from "../ui/notices.js";
import { button, note } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { count, isRated, moveName } from "../ui/words.js";

/**
 * Returns a section that loads and shows the solver's analysis of an ended game.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {(analysis: Analysis) => void} [onFound] called after each search
 */
export function analysisOf(game, signal, onFound) {
  const verdicts = el("div", { class: "stack tight", "aria-live": "polite" });
  const state = el("p", { class: "note", role: "status" });
  const title = el("h3", { tabindex: -1 }, "Analysis");
  const more = button("", () => load(searchFurther), "small");
  const section = el("section", { class: "analysis stack tight" }, title, verdicts, state, more);
  /** @param {string} text @param {string | false} offer the button's label */
  const say = (text, offer) => {
    setText(state, text);
    if (offer) setText(more, offer);
    else if (document.activeElement === more) title.focus({ preventScroll: true });
    more.hidden = !offer;
  };
  const load = async (/** @type {typeof getAnalysis} */ read) => {
    setText(state, "The solver is looking at your game…");
    try {
      const analysis = await read(game, signal);
      const { rounds, final } = analysis;
      const before = verdicts.textContent;
      redraw(verdicts, ...rounds.map((round, at) => verdict(game, round, at, rounds.length)));
      say(searchWords(verdicts.textContent !== before, final), !final && "Search further");
      onFound?.(analysis);
    } catch (error) {
      if (!signal.aborted)
        say(messageOf(error), !hasCode(error, "not_yet_available") && "Try again");
    }
  };
  more.hidden = true;
  if (game.seed || isRated(game)) load(getAnalysis);
  else fill(section, title, secrecyNote(game));
  return section;
}

/** @param {Game} game */
function secrecyNote({ cup }) {
  const deal = cup ? "cup's deal" : "daily";
  return note(`The analysis would give the ${deal} away, so it appears once that has closed.`);
}

/** @param {Game} game @param {AnalysedRound} round @param {number} index @param {number} total */
function verdict(game, round, index, total) {
  const { line, losing_move, better, redeals_left } = round;
  /** @param {string} text @param {Record<string, string>} query */
  const replay = (text, query) => {
    const href = link("replay", { game: game.id, ...query });
    // A link to the current URL loads nothing, so render again to go back to the linked step.
    return el("a", { href, onclick: () => href === location.hash && render() }, text);
  };
  /** @param {string} what @param {Move[] | null | undefined} moves */
  const see = (what, moves) =>
    moves?.length
      ? replay(`See ${what} in ${count(moves.length, "move")}`, { line: String(index) })
      : null;
  return el(
    "p",
    {},
    el("strong", {}, index ? `Redeal ${index}. ` : "The deal. "),
    `${outlookWords(round, index < total - 1 ? "redealt" : game.end_reason)} `,
    losing_move && "The win slipped away with ",
    losing_move && replay(moveName(losing_move), { seq: String(losing_move.seq) }),
    losing_move && ". ",
    better && `${betterWords(better, redeals_left)} `,
    see("a win", line) ?? see("how", better?.line),
  );
}
