/** What the page says outside any screen. */

import { ApiError, hasCode } from "../api/http.js";
import { retryEvents, retryNow, troubles } from "../api/retry.js";
import { byId, el, fill } from "./dom.js";

const TOAST_MS = 6000;
const ANNOUNCEMENTS_KEPT = 3;

/** @param {string} message */
export function toast(message) {
  const note = el("p", { class: "notice" }, message);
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
 * Anything but the API's refusal is a fault of ours, so it reaches the console too.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof ApiError) return error.problem.errors?.[0]?.message ?? error.message;
  reportError(error);
  return "Something went wrong. Reloading the page may help.";
}

/** @param {unknown} error */
export function toastError(error) {
  // A lapsed token has a message of its own.
  if (!hasCode(error, "not_authenticated")) toast(messageOf(error));
}

export function showConnectionTrouble() {
  const retry = el("button", { class: "button small", onclick: retryNow }, "Retry now");
  const lost = el(
    "p",
    { class: "notice" },
    "Connection lost. Your moves are kept; retrying…",
    retry,
  );
  const busy = el("p", { class: "notice" }, "The server is busy. Retrying…");
  retryEvents.addEventListener("change", () => {
    const isLost = [...troubles.values()].some(({ status }) => status === 0);
    const banner = isLost ? lost : troubles.size > 0 && busy;
    if (byId("connection").firstChild !== banner) fill(byId("connection"), banner);
  });
}
