/** The signed-in player and their token. A browser's tabs share them through the store. */

import { Emitter } from "../emitter.js";

/** @import { Schemas, Session, User } from "../../types/names.js" */
/** @import { Store } from "../store.js" */

/** @typedef {"lapsed" | "left" | "deleted"} Ending */
/** @typedef {ReturnType<typeof createSessions>} Sessions */

const EXPECTATION_MS = 600_000;

/** @param {Store} store */
export function createSessions(store) {
  /**
   * Fires "switch" when a different player signs in or the player signs out, "change" when anything
   * in the session may have changed, "barred" when a write is refused because of a suspension, and
   * "end" when the token stops working.
   * @type {Emitter<{switch: void, change: void, barred: Schemas["Problem"],
   *   end: {player: User["id"], ending: Ending}}>}
   */
  const sessionEvents = new Emitter();

  /** @type {Session | null} */
  let session = store.read("session");

  function currentSession() {
    return session;
  }

  /**
   * Stores a new guest's session or updated details of the same player, without firing "switch".
   * @param {Session | null} next
   */
  function keepSession(next) {
    session = next;
    store.write("session", next);
    sessionEvents.emit("change");
  }

  /** @param {Session | null} next */
  function switchSession(next) {
    keepSession(next);
    sessionEvents.emit("switch");
  }

  /**
   * Notes that a sign-out or a deletion may have succeeded, so that a later 401 is reported as that
   * and not as a lapsed token. The note is stored, because any tab may get the 401 first.
   * @param {Ending | null} ending
   */
  function expectEnding(ending) {
    const until = Date.now() + EXPECTATION_MS;
    store.write("ending", ending && { ending, until, player: playerId() });
  }

  /** @returns {Ending} */
  function expectedEnding() {
    const expected = store.read("ending");
    return expected?.until > Date.now() && expected.player === playerId()
      ? expected.ending
      : "lapsed";
  }

  /** @param {string} token one that the server no longer takes */
  function endSession(token, ending = expectedEnding()) {
    if (token !== session?.token) return;
    const detail = { player: session.user.id, ending };
    expectEnding(null);
    switchSession(null);
    sessionEvents.emit("end", detail);
  }

  function isRegistered() {
    return session?.user.is_guest === false;
  }

  /** Returns the player's suspension as the server last reported it, or null. */
  function suspension() {
    const user = session?.user;
    return user?.suspended_until
      ? { until: user.suspended_until, reason: user.suspension_reason }
      : null;
  }

  function playerId() {
    return session?.user.id ?? null;
  }

  /**
   * Compares ids, because a username can pass to another player. A bot's id is null.
   * @param {{player_id: User["id"] | null}} row
   */
  function isMe({ player_id }) {
    return player_id !== null && player_id === playerId();
  }

  /** Loads the session that another tab may have stored. Becoming a guest fires no "switch". */
  function rereadSession() {
    const before = session;
    session = store.read("session");
    const isSame = session?.token === before?.token || (!before && session?.user.is_guest);
    sessionEvents.emit("change");
    if (!isSame) sessionEvents.emit("switch");
    return session;
  }

  return {
    currentSession,
    endSession,
    expectEnding,
    expectedEnding,
    isMe,
    isRegistered,
    keepSession,
    playerId,
    rereadSession,
    sessionEvents,
    suspension,
    switchSession,
  };
}
