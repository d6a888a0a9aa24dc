/** Shows how an ended attempt at a daily ranks against the others. */

import { Failure } from "../../../sdk/src/failure.js";
import { calendarOf, dailyOn, isClosed } from "../api/dailies.js";
import { isRegistered, serverNow, variantOf } from "../client.js";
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
 * @param {Daily} [daily] the answer that the rest of the screen shows, so that all numbers agree
 */
export function dailyResult(game, date, signal, daily) {
  const fetchParts = async () => partsOf(await resultOf(game, date, signal, daily));
  const element = loadingResult("Finding your rank…", fetchParts, signal);
  element.classList.add("daily-result");
  return element;
}

/** @typedef {Awaited<ReturnType<typeof resultOf>>} Result */

/** @param {Game} saved @param {string} date @param {AbortSignal} signal @param {Daily} [known] */
async function resultOf(saved, date, signal, known) {
  const [daily, calendar, { cards }] = await Promise.all([
    known ?? dailyOn(saved.variant, date, signal),
    calendarOf(saved.variant, monthOf(date), signal),
    variantOf(saved),
  ]);
  if (!daily) throw new Failure("The server no longer has this daily.");
  // After a merge, the player's attempt may be another game, whose rank is not this one's.
  const fresh = daily.game?.id === saved.id ? daily.game : null;
  const attempt = fresh && calendar.days.find((day) => day.date === date)?.attempt;
  return {
    game: fresh ?? saved,
    daily,
    cards,
    placed: attempt?.cards_placed ?? saved.cards_placed,
    ms: attempt?.time_ms ?? saved.elapsed_ms,
    rank: fresh && rankWords(daily.ranking),
    days: date === calendar.today ? calendar.days_in_a_row : 0,
  };
}

/**
 * A player who is not listed holds no rank, and is not one of the total.
 * @param {Daily["ranking"]} ranking
 */
function rankWords({ rank, rank_if_listed, total }) {
  if (rank) return `Rank ${rank.toLocaleString("en")} of ${total.toLocaleString("en")}`;
  return rank_if_listed ? `Would rank ${rank_if_listed.toLocaleString("en")} if listed` : null;
}

/** @param {Result} result */
function partsOf(result) {
  const { game, daily, cards, placed, ms, rank } = result;
  const { variant, date, ranking } = daily;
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
        ? !isClosed(daily) && `Ranks can change until ${deadline(daily.closes_at, serverNow())}. `
        : !isHeld && whyUnranked(game)?.text,
      rank && ranking.provisional && `${PROVISIONAL} `,
      rank &&
        !isRegistered() &&
        el(
          "span",
          {},
          "Guests are not listed. ",
          el("a", { href: register }, "Register to be ranked."),
        ),
    ),
    ranking.total > 0 && spreadChart(ranking.spread, cards, rank ? placed : undefined),
    row(
      button("Share result", share),
      linkButton("Ranking", link("leaders", { variant, metric: "daily_cards", period: date })),
    ),
  ];
}

/** Returns the text to share, which gives the result but no card or move. @param {Result} result */
function shareText({ game, daily: { date, ranking }, cards, placed, ms, rank, days }) {
  const filled = Math.floor((placed / cards) * SQUARES);
  const squares = "🟩".repeat(filled) + "⬜".repeat(SQUARES - filled);
  const remarks = [
    rank && (ranking.provisional ? `${rank} (provisional)` : rank),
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
