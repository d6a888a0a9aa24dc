/** Keeps the token of a guest who has signed in to an account, until their games are merged. */

import { Failure } from "../failure.js";
import { hasCode } from "./errors.js";
import { BRIEF } from "./retry.js";

/** @import { Session, User } from "../../types/names.js" */
/** @import { Store } from "../store.js" */
/** @import { Http } from "./http.js" */
/** @import { Retries } from "./retry.js" */
/** @import { Sessions } from "./session.js" */

/**
 * `into` is set once an account has asked for the merge, so the merge may already be done.
 * @typedef {{id: User["id"], token: string, into?: User["id"]}} Guest
 */

/** @typedef {ReturnType<typeof createGuests>} Guests */

/** @param {Store} store @param {Http & Retries & Sessions} parts */
export function createGuests(store, { isRegistered, playerId, request, retrying }) {
  /** @param {Guest} guest */
  function keepGuest(guest) {
    store.write(`guest.${guest.id}`, guest);
  }

  /** @param {Guest} guest */
  function dropGuest({ id }) {
    store.write(`guest.${id}`, null);
  }

  /**
   * Forgets the guest and revokes their token, or the cookie could bring them back.
   * @param {Guest} guest
   */
  function abandonGuest(guest) {
    dropGuest(guest);
    const options = { token: guest.token, keepalive: true };
    request("POST", "auth/logout/", undefined, options).catch(() => {});
  }

  /** @param {Guest["id"] | string} id @returns {Guest | null} */
  function keptGuest(id) {
    return store.read(`guest.${id}`);
  }

  /** Returns a guest whose games can be merged into the signed-in account, or null. */
  function waitingGuest() {
    if (!isRegistered()) return null;
    return keptGuests().find(({ into }) => (into ?? playerId()) === playerId()) ?? null;
  }

  function keptGuests() {
    return store.keysAfter("guest.").flatMap((id) => keptGuest(id) ?? []);
  }

  /**
   * Returns whether the guest has anything to merge. A place in a cup counts even without a game,
   * because the cup may be too full to join again.
   * @param {Guest} guest
   */
  async function hasGamesOnServer({ token }) {
    const read = (/** @type {string} */ path) =>
      request("GET", path, undefined, { token, seconds: 4 });
    const pages = await Promise.all(["games/?limit=1", "cups/?limit=1"].map(read));
    return pages.some(({ results }) => results.length > 0);
  }

  /**
   * Returns the guest's username, or null. A guest has a username if they registered and the answer
   * was lost. Their games then cannot be merged.
   * @param {Guest} guest
   * @returns {Promise<User["username"]>}
   */
  async function usernameOf({ id, token }) {
    if (keptGuest(id)?.into) return null;
    try {
      return (await request("GET", "me/", undefined, { token })).username;
    } catch (error) {
      if (hasCode(error, "not_authenticated")) return null;
      throw error;
    }
  }

  /** @param {Guest} guest @param {Session} account */
  async function mergeGuest(guest, { token, user }) {
    const before = keptGuest(guest.id);
    keepGuest({ ...guest, into: user.id });
    const send = () => request("POST", "me/merge/", { guest_token: guest.token }, { token });
    await retrying(send, BRIEF).catch((error) => {
      if (!hasCode(error, "suspended")) throw error;
      // Nothing was merged, so the games can still be left behind or given to another account.
      if (before) keepGuest(before);
      // Only the server's message says whether the guest or the account is suspended.
      throw new Failure(error.message, error.code);
    });
  }

  return {
    abandonGuest,
    dropGuest,
    hasGamesOnServer,
    keepGuest,
    keptGuest,
    keptGuests,
    mergeGuest,
    usernameOf,
    waitingGuest,
  };
}
