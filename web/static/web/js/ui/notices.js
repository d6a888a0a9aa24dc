/** What the page says outside any screen. */

import { Failure } from "../failure.js";
import { byId, el, fill } from "./dom.js";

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
 * For screen readers alone.
 * @param {string} message
 */
export function announce(message) {
  const log = byId("announcer");
  log.append(el("p", {}, message));
  if (log.children.length > ANNOUNCEMENTS_KEPT) log.firstChild?.remove();
}

/**
 * Anything but a `Failure` is a fault of ours, so it reaches the console too.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof Failure) return error.message;
  reportError(error);
  return "Something went wrong. Reloading the page may help.";
}

/** @param {unknown} error */
export function toastError(error) {
  toast(messageOf(error));
}
