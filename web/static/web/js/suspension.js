/** Tells the player of a suspension, and sends the play that has waited once it is over. */

import { keepUser } from "./api/accounts.js";
import { suspensionWords } from "./api/errors.js";
import { request } from "./api/http.js";
import { sessionEvents, suspension } from "./api/session.js";
import { toast } from "./ui/notices.js";

/** Staff may lift it early, and this device's clock may be wrong. */
const CHECK_MS = 60_000;

/** @param {Library} games */
export function followSuspension(games) {
  let known = suspension();
  let wasBarred = false;
  // Only `me/` tells whose suspension it is: a merge is also refused for the guest's.
  const check = () => request("GET", "me/").then(keepUser, () => {});
  const checkIfSuspended = () => suspension() && !document.hidden && check();
  sessionEvents.addEventListener("barred", (event) => {
    wasBarred = true;
    if (/** @type {CustomEvent} */ (event).detail.until !== known?.until) check();
  });
  sessionEvents.addEventListener("change", () => {
    const before = known;
    known = suspension();
    if (known?.until === before?.until) return;
    if (known) toast(suspensionWords(known));
    games.reread();
    if (!known) games.send();
  });
  addEventListener("focus", checkIfSuspended);
  setInterval(() => {
    // After a refusal, `me/` may have gone unanswered, or the suspension may just have ended.
    if (wasBarred && !known) games.send();
    wasBarred = false;
    checkIfSuspended();
  }, CHECK_MS);
  checkIfSuspended();
}
