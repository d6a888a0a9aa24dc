/** Who is playing. The token is shared by the browser's tabs. */

import { browserStore } from "../storage.js";

/** @typedef {"lapsed" | "left" | "deleted"} Ending */

const EXPECTATION_MS = 600_000;

/**
 * Fires "switch" when the player becomes someone else, "change" with any news of them, "barred"
 * with the problem when a suspension refuses a write, and "end" with why a token has gone.
 */
export const sessionEvents = new EventTarget();

/** @type {Session | null} */
export let session = browserStore.read("session");

/**
 * Stores a first guest, or news about the same player.
 * @param {Session | null} next
 */
export function keepSession(next) {
  session = next;
  browserStore.write("session", next);
  sessionEvents.dispatchEvent(new Event("change"));
}

/** @param {Session | null} next */
export function switchSession(next) {
  keepSession(next);
  sessionEvents.dispatchEvent(new Event("switch"));
}

/**
 * After a request that may have ended the token, a refusal of the token means that it did.
 * Any tab may be the first to meet that refusal.
 * @param {Ending | null} ending
 */
export function expectEnding(ending) {
  const until = Date.now() + EXPECTATION_MS;
  browserStore.write("ending", ending && { ending, until, player: playerId() });
}

/** @returns {Ending} */
export function expectedEnding() {
  const expected = browserStore.read("ending");
  return expected?.until > Date.now() && expected.player === playerId()
    ? expected.ending
    : "lapsed";
}

/** @param {string} token one that the server no longer takes */
export function endSession(token, ending = expectedEnding()) {
  if (token !== session?.token) return;
  const detail = { player: session.user.id, ending };
  expectEnding(null);
  switchSession(null);
  sessionEvents.dispatchEvent(new CustomEvent("end", { detail }));
}

export function isRegistered() {
  return session?.user.is_guest === false;
}

/** As the server last told it. */
export function suspension() {
  const user = session?.user;
  return user?.suspended_until
    ? { until: user.suspended_until, reason: user.suspension_reason }
    : null;
}

export function playerId() {
  return session?.user.id ?? null;
}

/**
 * Names change hands, so a player is known by their id.
 * @param {{player_id: User["id"]}} row
 */
export function isMe({ player_id }) {
  return player_id === playerId();
}

/** Takes over what another tab has stored. A visitor who becomes a guest is the same player. */
export function rereadSession() {
  const before = session;
  session = browserStore.read("session");
  const isSame = session?.token === before?.token || (!before && session?.user.is_guest);
  sessionEvents.dispatchEvent(new Event("change"));
  if (!isSame) sessionEvents.dispatchEvent(new Event("switch"));
  return session;
}
