/** Toasts, and announcements for screen readers. */

import { Failure } from "../../../sdk/src/failure.js";
import { byId, el, fill } from "./dom.js";
import { failureWords } from "./error-words.js";

const TOAST_MS = 7000;
const ANNOUNCEMENTS_KEPT = 3;

/** @param {string} message */
export function toast(message) {
  const note = el("p", { class: "notice" }, message);
  note.addEventListener("click", () => note.remove());
  fill(byId("toast"), note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * Says a message to screen readers without showing it.
 * @param {string} message
 */
export function announce(message) {
  const log = byId("announcer");
  log.append(el("p", {}, message));
  if (log.children.length > ANNOUNCEMENTS_KEPT) log.firstChild?.remove();
}

/** Empties the log of announcements, which a screen reader can still read afterwards. */
export function clearAnnouncements() {
  fill(byId("announcer"));
}

/**
 * Returns the message to show. An error that is not a `Failure` is a bug, so it is also logged.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof Failure) return failureWords(error);
  reportError(error);
  return "Something went wrong. Reloading the page may help.";
}

/** @param {unknown} error */
export function toastError(error) {
  toast(messageOf(error));
}
