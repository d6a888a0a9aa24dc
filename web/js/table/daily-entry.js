/** The "Daily deal" button that several screens show. */

import { todaysDaily } from "../api/dailies.js";
import { serverNow } from "../client.js";
import { go, link } from "../router.js";
import { addDays } from "../ui/dates.js";
import { el, setText } from "../ui/dom.js";
import { button } from "../ui/parts.js";
import { capitalised, day, deadline } from "../ui/words.js";
import { deal } from "./dealing.js";

/**
 * Returns the button, and a note that shows the daily's date and deadline once they are fetched.
 * The button deals the date in the note. The note is refreshed only when the page comes back into
 * view.
 * @param {Library} games
 * @param {string | undefined} variant
 * @param {AbortSignal} signal
 */
export function dailyEntry(games, variant, signal) {
  /** @type {Daily | undefined} */
  let shown;
  const about = el("p", { class: "note deadline" });
  const show = (/** @type {Daily} */ daily) => {
    shown = daily;
    const kind = [daily.difficulty, daily.variant].filter(Boolean).join(" ");
    const name = `${capitalised(kind)} daily, ${day(daily.date)}`;
    setText(about, `${name}. ${dailyDeadline(daily)}`);
  };
  const read = () => todaysDaily(variant).then(show, () => {}); // A press reports any error.
  document.addEventListener("visibilitychange", () => document.hidden || read(), { signal });
  read();
  const play = () =>
    shown?.game?.ended_at
      ? // No date is given, since a new daily may have opened.
        go(link("daily", { variant: shown.variant }))
      : deal(games, { variant, daily: true, date: shown?.date });
  return { button: button("Daily deal", play), note: about };
}

/**
 * Returns the deadline of today's daily, or of a daily that is being played.
 * @param {Daily} daily
 */
export function dailyDeadline({ date, closes_at, game }) {
  const midnight = deadline(addDays(date, 1), serverNow());
  if (!game) return `Start by ${midnight}.`;
  return game.ended_at
    ? `The next daily comes ${midnight}.`
    : `Finish by ${deadline(closes_at, serverNow())}.`;
}
