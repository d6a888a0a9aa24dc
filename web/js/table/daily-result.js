/** Shows how an ended attempt at a daily ranks against the others. */

import { calendarOf } from "../api/dailies.js";
import { withVerdict } from "../api/verdicts.js";
import { get, variantOf } from "../client.js";
import { link } from "../router.js";
import { monthOf } from "../ui/dates.js";
import { el } from "../ui/dom.js";
import { button, linkButton, note, row } from "../ui/parts.js";
import { spreadChart } from "../ui/spread.js";
import { awaitsCheck, HELD, PROVISIONAL, whyUnranked } from "../ui/unranked.js";
import { capitalised, count, deadline, duration, periodName } from "../ui/words.js";
import { loadingResult } from "./loading-result.js";
import { shareLink } from "./sharing.js";

const SQUARES = 8;

/**
 * Returns an element that is filled in when the rank has been fetched.
 * @param {Game} game @param {string} date @param {AbortSignal} signal
 */
export function dailyResult(game, date, signal) {
  const fetchParts = async () =>
    partsOf(await resultOf(await withVerdict(game, signal), date, signal));
  const element = loadingResult("Finding your rank…", fetchParts, signal);
  element.classList.add("daily-result");
  return element;
}

/** @typedef {Awaited<ReturnType<typeof resultOf>>} Result */

/** @param {Game} game @param {string} date @param {AbortSignal} signal */
async function resultOf(game, date, signal) {
  /** @type {[Schemas["Leaderboard"], Calendar, Variant]} */
  const [board, calendar, { cards }] = await Promise.all([
    get(`leaderboards/${game.variant}/daily_cards/?period=${date}&limit=1`, signal),
    calendarOf(game.variant, monthOf(date), signal),
    variantOf(game),
  ]);
  const attempt = calendar.days.find((day) => day.date === date)?.attempt;
  const rank = board.me?.rank ?? board.rank_if_listed;
  // A guest is not on the leaderboard, so add one to the total.
  const field = (board.total + (board.me ? 0 : 1)).toLocaleString("en");
  return {
    game,
    date,
    board,
    cards,
    placed: attempt?.cards_placed ?? game.cards_placed,
    ms: attempt?.time_ms ?? game.elapsed_ms,
    rank: rank ? `Rank ${rank.toLocaleString("en")} of ${field}` : null,
    days: date === calendar.today ? calendar.days_in_a_row : 0,
  };
}

/** @param {Result} result */
function partsOf(result) {
  const { game, date, board, cards, placed, ms, rank } = result;
  const { variant } = game;
  const isOpen = board.closes_at && Date.parse(board.closes_at) > Date.now();
  const unlisted = board.rank_if_listed ? [{ cards_placed: placed, players: 1 }] : [];
  const spread = [...(board.spread ?? []), ...unlisted];
  const register = link("register", { next: link("daily", { variant, date }) });
  const share = () =>
    shareLink("Share your result", link("daily", { variant, date }), "It gives no card away.", {
      text: shareText(result),
    });
  const isHeld = awaitsCheck(game);
  return [
    isHeld && el("p", {}, HELD.text),
    rank && el("p", { class: "verdict" }, rank),
    note(
      `${count(placed, "card")} at your best. Time, with pauses: ${duration(ms)}. `,
      rank
        ? isOpen && `Ranks can change until ${deadline(board.closes_at ?? "")}. `
        : !isHeld && whyUnranked(game)?.text,
      rank && board.provisional && `${PROVISIONAL} `,
      rank &&
        !board.me &&
        el("span", {}, el("a", { href: register }, "Register"), " to be listed."),
    ),
    spread.length > 0 && spreadChart(spread, cards, rank ? placed : undefined),
    row(
      button("Share result", share),
      linkButton("Ranking", link("leaders", { variant, metric: "daily_cards", period: date })),
    ),
  ];
}

/** Returns the text to share, which gives the result but no card or move. @param {Result} result */
function shareText({ game, date, board, cards, placed, ms, rank, days }) {
  const filled = Math.floor((placed / cards) * SQUARES);
  const squares = "🟩".repeat(filled) + "⬜".repeat(SQUARES - filled);
  const remarks = [
    rank && (board.provisional ? `${rank} (provisional)` : rank),
    game.hints > 0 && count(game.hints, "hint"),
    days > 1 && `${days} days in a row`,
  ];
  return [
    `Addiction Solitaire · ${capitalised(game.variant)} daily, ${periodName(date)}`,
    `${squares} ${placed}/${cards} in ${duration(ms)}`,
    remarks.filter(Boolean).join(" · "),
  ]
    .filter(Boolean)
    .join("\n");
}
