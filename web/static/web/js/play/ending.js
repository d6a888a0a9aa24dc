import { isRegistered } from "../api/session.js";
import { link } from "../router.js";
import { openDialog } from "../ui/dialogs.js";
import { el, icon } from "../ui/dom.js";
import { button, figures, linkButton, note, row } from "../ui/parts.js";
import { count, duration, FIGURE_NAMES, gameName } from "../ui/words.js";
import { analysisOf } from "./analysis.js";
import { deal, usualOrder } from "./dealing.js";
import { shareDeal } from "./sharing.js";

/** @type {Record<string, string>} */
const TITLES = {
  solved: "You won!",
  stuck: "No moves left",
  abandoned: "You gave up",
  replaced: "A newer game replaced this one",
  expired: "This game expired",
};

/** @param {Game} game an ended one @param {Variant} variant */
export function showEnding(game, variant) {
  const closed = new AbortController();
  const dealAgain = async () => {
    dialog.close();
    await deal(await usualOrder(game.variant));
  };
  const again = button("Play again", dealAgain, "primary");
  again.autofocus = true;
  const records = game.new_records.map((record) =>
    el("li", {}, icon("trophy"), FIGURE_NAMES[record] ?? record),
  );
  const dialog = openDialog(
    TITLES[game.end_reason ?? ""] ?? "Game over",
    note(gameName(game), game.hints > 0 && ` · ${count(game.hints, "hint")}`),
    figures([
      ["Time", duration(game.elapsed_ms)],
      ["Moves", String(game.moves)],
      ["Placed", `${game.cards_placed}/${variant.cards}`],
    ]),
    records.length > 0 &&
      el(
        "section",
        { class: "stack tight" },
        el("h3", {}, records.length > 1 ? "New records" : "New record"),
        el("ul", { class: "records" }, ...records),
      ),
    again,
    row(
      linkButton("Replay", link("replay", { game: game.id })),
      button("Share deal", () => shareDeal(game)),
    ),
    game.status === "won" && game.ranked && standing(game),
    // Last, so that nothing moves under a finger when it arrives.
    analysisOf(game, closed.signal),
  );
  dialog.classList.add("ending", game.status);
  dialog.addEventListener("close", () => closed.abort());
}

/** @param {Game} game */
function standing({ variant, daily_date }) {
  if (!isRegistered()) {
    return note(
      el("a", { href: "#/register" }, "Register"),
      " to put this win on the leaderboards.",
    );
  }
  const href = link("leaders", { variant, metric: daily_date && "daily", period: daily_date });
  return note("This win is ranked. ", el("a", { href }, "See where you stand"));
}
