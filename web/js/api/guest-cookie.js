/**
 * Recovers a guest's token through a cookie. Safari erases `localStorage` after seven days without
 * a visit, but keeps the cookies that the server has set.
 */

import { isTransient } from "../../../sdk/src/api/errors.js";
import { ENDLESS } from "../../../sdk/src/api/retry.js";
import {
  currentSession,
  keptGuests,
  recoverGuestWith,
  request,
  rereadSession,
  retrying,
  sessionEvents,
  switchSession,
} from "../client.js";
import { browserStore } from "../storage.js";

/** This key survives a sign-out but not an erased store, so it tells the two apart. */
const INTACT = "intact";
const RETRY_MS = 60_000;
const RENEWAL_MS = 86_400_000;

/** @type {Promise<void> | null} */
let recovery = null;
let nextRenewal = { token: "", at: 0 };

/** Renews the cookie daily, and recovers the guest whenever the store is found empty. */
export function maintainGuestCookie() {
  let isRecovering = false;
  const check = async () => {
    renewCookie();
    if (isRecovering) return;
    isRecovering = true;
    // Errors are ignored here. The next deal or sign-in tries again and shows them.
    await retrying(recoverGuest, ENDLESS).catch(() => {});
    isRecovering = false;
  };
  recoverGuestWith(recoverGuest);
  sessionEvents.on("change", check);
  setInterval(renewCookie, RETRY_MS);
  check();
}

/**
 * Signs in as the cookie's guest if the store may have been erased. Rejects if the server does not
 * answer. The caller must then make no new player, who would take the guest's place.
 */
async function recoverGuest() {
  if (browserStore.read(INTACT)) return;
  if (browserStore.read("session")) return browserStore.write(INTACT, true);
  recovery ??= askServer().finally(() => {
    recovery = null;
  });
  await recovery;
}

async function askServer() {
  /** @type {Session | null} */
  const guest = await request("POST", "auth/guest/recover/", undefined, { seconds: 10 });
  if (guest) switchSession(rereadSession() ?? guest); // Another tab may have signed in first.
  browserStore.write(INTACT, true);
}

/** The cookie is for the guest who is playing, or else for one whose games wait to be merged. */
async function renewCookie() {
  const session = currentSession();
  const guest = session?.user.is_guest ? session : keptGuests().findLast(({ into }) => !into);
  if (!guest || (guest.token === nextRenewal.token && Date.now() < nextRenewal.at)) return;
  const renewal = { token: guest.token, at: Date.now() + RENEWAL_MS };
  nextRenewal = renewal;
  try {
    await request("POST", "auth/guest/remember/", undefined, { token: guest.token });
  } catch (error) {
    if (isTransient(error)) renewal.at = Date.now() + RETRY_MS / 2;
  }
}
