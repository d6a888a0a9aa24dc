/** Remembers the scroll position and focus of each history entry, so that Back restores them. */

import { randomKey } from "./client.js";

/**
 * @typedef {object} Place
 * @property {{previous: number, next: number}} pages how many extra pages of a list were loaded
 * @property {number} [scroll] missing until the screen has been left
 * @property {string | null} [link] the `href` of the link that had the focus
 */

/** @type {Map<string, Place>} */
const places = new Map();

/** Returns what is remembered for the current history entry. */
export function currentPlace() {
  if (!history.state?.entry) history.replaceState({ entry: randomKey() }, "");
  const place = places.get(history.state.entry) ?? { pages: { previous: 0, next: 0 } };
  places.set(history.state.entry, place);
  return place;
}

/** @param {Place} place */
export function leave(place) {
  place.scroll = scrollY;
  place.link = document.activeElement?.closest("main a")?.getAttribute("href");
}

/** @param {Place} place @param {Element} screen */
export function returnTo({ scroll = 0, link }, screen) {
  scrollTo(0, scroll);
  const anchor = link && screen.querySelector(`a[href="${CSS.escape(link)}"]`);
  if (anchor instanceof HTMLElement) anchor.focus({ preventScroll: true });
}
