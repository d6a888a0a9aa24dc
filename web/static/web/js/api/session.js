/** Who is playing. The token is shared by the browser's tabs. */

import { browserStore } from "../storage.js";

/** Fires "switch" when the player becomes someone else, and "lapse" if the server did that. */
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
}

/** @param {Session | null} next */
export function switchSession(next) {
  keepSession(next);
  sessionEvents.dispatchEvent(new Event("switch"));
}

/** @param {string} token one that the server refused */
export function lapse(token) {
  if (token !== session?.token) return;
  switchSession(null);
  sessionEvents.dispatchEvent(new Event("lapse"));
}

export function isRegistered() {
  return session?.user.is_guest === false;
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
  if (!isSame) sessionEvents.dispatchEvent(new Event("switch"));
  return session;
}
