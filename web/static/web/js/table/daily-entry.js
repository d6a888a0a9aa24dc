/** The daily, one tap from other screens. */

import { todaysDaily } from "../api/dailies.js";
import { go, link } from "../router.js";
import { addDays } from "../ui/dates.js";
import { el, setText } from "../ui/dom.js";
import { button } from "../ui/parts.js";
import { capitalised, day, deadline } from "../ui/words.js";
import { deal } from "./dealing.js";

/**
 * A button that works at once, and a note that gets its deadline from the server. From then on the
 * button deals the date in the note, which changes only as the player comes back to the page.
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
  const read = () => todaysDaily(variant).then(show, () => {}); // a press will say what is wrong
  document.addEventListener("visibilitychange", () => document.hidden || read(), { signal });
  read();
  const play = () =>
    shown?.game?.ended_at
      ? go(link("daily", { variant: shown.variant })) // undated, as the next may have come
      : deal(games, { variant, daily: true, date: shown?.date });
  return { button: button("Daily deal", play), note: about };
}

/** Of today's daily, or of one that is under way. @param {Daily} daily */
export function dailyDeadline({ date, closes_at, game }) {
  const midnight = deadline(addDays(date, 1));
  if (!game) return `Start by ${midnight}.`;
  return game.ended_at ? `The next comes ${midnight}.` : `Finish by ${deadline(closes_at)}.`;
}
