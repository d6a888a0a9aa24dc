/** One date's daily, with the player's result and calendar. Its buttons always deal that date. */

import { calendarOf, dailyOn, isClosed } from "../api/dailies.js";
import { currentSession, getVariant } from "../client.js";
import { link } from "../router.js";
import { browserStore } from "../storage.js";
import { dailyDeadline } from "../table/daily-entry.js";
import { dailyResult } from "../table/daily-result.js";
import { deal, goTo } from "../table/dealing.js";
import { calendarTable } from "../ui/calendar.js";
import { addMonths, monthOf } from "../ui/dates.js";
import { el } from "../ui/dom.js";
import { button, figures, linkButton, note, page, panel, row, tabs } from "../ui/parts.js";
import { count, deadline, graded, periodName } from "../ui/words.js";
import { variantTabs } from "./lists.js";
import { afterSaving } from "./saving.js";

/** @type {View} */
export async function dailyScreen(visit) {
  const { query, signal } = visit;
  await afterSaving(visit);
  const variant = await getVariant(query.get("variant") ?? browserStore.read("variant"));
  const asked = query.get("date");
  const [today, dated] = await Promise.all([
    dailyOn(variant.name, null, signal),
    asked ? dailyOn(variant.name, asked, signal) : null,
  ]);
  const daily = asked ? dated : today;
  const date = daily?.date ?? asked ?? "";
  const isToday = date === today?.date;
  const month = query.get("month") ?? monthOf(date);
  const calendar = currentSession() && (await calendarOf(variant.name, month, signal));
  return page(
    "The daily deal",
    "narrow",
    await variantTabs(variant, (variant) => link("daily", { variant, date: asked })),
    panel(
      graded(periodName(date), daily?.difficulty),
      ...(daily ? dayParts(daily, isToday, visit) : [note("There is no daily for this date.")]),
      !isToday && linkButton("To today's daily", link("daily", { variant: variant.name })),
    ),
    calendar
      ? calendarPanel(calendar, date)
      : panel("Calendar", note("Play a game, and your days and streaks will gather here.")),
  );
}

/** @param {Daily} daily @param {boolean} isToday @param {Visit} visit */
function dayParts(daily, isToday, { games, signal }) {
  const { variant, date, players, wins, game } = daily;
  const tally = note(
    `${count(players, "attempt")} and ${count(wins, "win")}${isClosed(daily) ? "" : " so far"}. `,
    (isToday || game?.status === "active") && dailyDeadline(daily),
  );
  const gameRequest = { variant, daily: true, date };
  const practice =
    isClosed(daily) &&
    button(
      "Play it as practice",
      () => deal(games, { ...gameRequest, practice: true }),
      game ? "" : "primary",
    );
  if (game?.ended_at) {
    const result = button("See your result", () => goTo(games, game));
    return [tally, dailyResult(game, date, signal), row(result, practice)];
  }
  if (game) return [tally, button("Go on playing", () => goTo(games, game), "primary large")];
  if (isToday) {
    return [
      tally,
      el(
        "p",
        {},
        "The same winnable deal for everybody, and one attempt each. Win or not, you are ranked by the cards that you place.",
      ),
      button("Play the daily", () => deal(games, gameRequest), "primary large"),
    ];
  }
  const late = practice
    ? "This daily has closed. You can still play the same deal, unranked."
    : `It is too late to start this daily. It opens for practice ${deadline(daily.closes_at)}.`;
  const ranking = link("leaders", { variant, metric: "daily_cards", period: date });
  return [tally, el("p", {}, late), row(practice, linkButton("Ranking", ranking))];
}

/** @param {Calendar} calendar @param {string} date the one on show */
function calendarPanel(calendar, date) {
  const { variant, month, today, streak, best_streak, days_in_a_row } = calendar;
  const last = month < monthOf(today) ? 1 : 0;
  /** @type {[string, string][]} */
  const months = [last - 2, last - 1, last]
    .map((step) => addMonths(month, step))
    .map((each) => [each, shortMonth(each)]);
  return panel(
    periodName(month),
    figures(
      [
        ["Days in a row", String(days_in_a_row)],
        ["Win streak", String(streak)],
        ["Best streak", String(best_streak)],
      ],
      "tiles three",
    ),
    note("A daily adds to your days in a row if you win it, or play until no move is left."),
    tabs("Month", months, month, (month) => link("daily", { variant, date, month })),
    calendarTable(calendar, date, (date) => link("daily", { variant, date })),
    note("★ won, ☆ won later as practice, or the cards placed. Pick a past day to catch up."),
  );
}

/** @param {string} month */
function shortMonth(month) {
  return new Date(month).toLocaleDateString(undefined, { month: "short", timeZone: "UTC" });
}
