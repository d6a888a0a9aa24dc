import { weeksOf } from "./dates.js";
import { el } from "./dom.js";
import { table, tableRow } from "./parts.js";
import { count, periodName } from "./words.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/**
 * Returns a month's calendar, in which each daily is a link that shows the player's result.
 * @param {Calendar} calendar
 * @param {string} chosen a date
 * @param {(date: string) => string} hrefOf
 */
export function calendarTable({ month, today, days }, chosen, hrefOf) {
  const cell = (/** @type {string | null} */ date) => {
    if (!date) return null;
    const number = String(Number(date.slice(8)));
    const day = days.find((each) => each.date === date);
    if (!day) return el("span", {}, number);
    const { style, mark, words } = resultOf(day);
    const attributes = {
      href: hrefOf(date),
      class: `${style} ${date === today ? "today" : ""}`,
      "aria-current": date === chosen && "date",
    };
    const name = `${periodName(date)}${date === today ? ", today" : ""}: ${words}`;
    return el(
      "a",
      attributes,
      el("span", { "aria-hidden": "true" }, number, el("small", {}, mark)),
      el("span", { class: "unseen" }, name),
    );
  };
  const weeks = weeksOf(month).map((week) => tableRow(week.map(cell)));
  return table(WEEKDAYS, el("tbody", {}, ...weeks), "calendar");
}

/** @param {Calendar["days"][number]} day */
function resultOf({ attempt, practice_won }) {
  if (attempt?.status === "won") return { style: "won", mark: "★", words: "won" };
  if (practice_won) return { style: "played", mark: "☆", words: "won later, as practice" };
  if (!attempt) return { style: "", mark: "", words: "not played" };
  if (attempt.status === "active") return { style: "played", mark: "…", words: "under way" };
  const placed = attempt.cards_placed ?? 0;
  return { style: "played", mark: String(placed), words: `${count(placed, "card")} placed` };
}
