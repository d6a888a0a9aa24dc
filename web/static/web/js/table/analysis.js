import { hasCode } from "../api/errors.js";
import { get } from "../api/reading.js";
import { link } from "../router.js";
import { el, fill } from "../ui/dom.js";
import { messageOf } from "../ui/notices.js";
import { button, note } from "../ui/parts.js";
import { count, moveName } from "../ui/words.js";

/**
 * What the solver proves about an ended game. It fills itself in.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function analysisOf(game, signal) {
  const body = el("div", { class: "stack tight", "aria-live": "polite" });
  const load = async () => {
    fill(body, note("The solver is looking at your game…"));
    try {
      /** @type {Schemas["Analysis"]} */
      const { rounds } = await get(`games/${game.id}/analysis/`, signal);
      fill(body, ...rounds.map((round, index) => verdict(game, round, index, rounds.length)));
    } catch (error) {
      if (signal.aborted) return;
      const again = !hasCode(error, "not_yet_available") && button("Try again", load, "small");
      fill(body, note(messageOf(error)), again);
    }
  };
  if (game.seed) load();
  else
    fill(
      body,
      note(
        `It would give the ${game.cup ? "cup's deal" : "daily"} away, so it appears once that has closed.`,
      ),
    );
  return el("section", { class: "analysis stack tight" }, el("h3", {}, "Analysis"), body);
}

/** @param {Game} game @param {AnalysedRound} round @param {number} index @param {number} total */
function verdict(game, { outlook, line, losing_move }, index, total) {
  /** @param {string} text @param {Record<string, string>} query */
  const replay = (text, query) =>
    el("a", { href: link("replay", { game: game.id, ...query }) }, text);
  const said = {
    winnable: game.status === "won" && index === total - 1 ? "You won it." : "It could be won.",
    unwinnable: "No order of moves wins it.",
    unknown: "The solver could not decide it.",
  };
  return el(
    "p",
    {},
    el("strong", {}, index ? `Redeal ${index}. ` : "The deal. "),
    `${said[outlook]} `,
    losing_move && "The win slipped away with ",
    losing_move && replay(moveName(losing_move), { seq: String(losing_move.seq) }),
    losing_move && ". ",
    line && replay(`See a win in ${count(line.length, "move")}`, { line: String(index) }),
  );
}
