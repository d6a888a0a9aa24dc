/** Tells the player of a suspension, and sends their unsent play once it is over. */

import { keepUser, request, sessionEvents, suspension } from "./client.js";
import { suspensionWords } from "./ui/error-words.js";
import { toast } from "./ui/notices.js";

/**
 * A suspension is polled for, since staff may lift it early and the device's clock may be wrong.
 */
const CHECK_MS = 60_000;

/** @param {Library} games */
export function followSuspension(games) {
  let known = suspension();
  let wasBarred = false;
  // A refusal may be about a guest who is being merged, so ask `me/` who is suspended.
  const check = () => request("GET", "me/").then(keepUser, () => {});
  const checkIfSuspended = () => suspension() && !document.hidden && check();
  sessionEvents.on("barred", ({ until }) => {
    wasBarred = true;
    if (until !== known?.until) check();
  });
  sessionEvents.on("change", () => {
    const before = known;
    known = suspension();
    if (known?.until === before?.until) return;
    if (known) toast(suspensionWords(known));
    games.reread();
    if (!known) games.send();
  });
  addEventListener("focus", checkIfSuspended);
  setInterval(() => {
    // A write was refused, yet no suspension is known. Either `me/` did not answer or the
    // suspension has just ended, so try sending again.
    if (wasBarred && !known) games.send();
    wasBarred = false;
    checkIfSuspended();
  }, CHECK_MS);
  checkIfSuspended();
}
