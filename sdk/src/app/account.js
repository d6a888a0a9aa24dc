/** Signing in and out. An app asks no question: a guest's games always follow the player. */

import { ApiError, isTransient } from "../api/errors.js";
import { ENDLESS } from "../api/retry.js";
import { Failure } from "../failure.js";

/** @import { Client } from "../../types/surface.js" */
/** @import { App } from "./client.js" */

/**
 * @param {App} app
 * @returns {Pick<Client, "register" | "signIn" | "signOut" | "deleteAccount"> &
 *   {mergeGuests: () => Promise<void>}}
 */
export function createAccount({ parts, events, report }) {
  const { currentSession, games, mergeGames, retrying, sessionEvents, waitingGuest } = parts;
  /** @type {Promise<void> | null} */
  let attempt = null;
  let isRetrying = false;

  /** Merges every waiting guest, or joins the attempt that is under way. */
  function mergeGuests() {
    attempt ??= mergeEach().finally(() => {
      attempt = null;
      events.emit("change");
    });
    return attempt;
  }

  async function mergeEach() {
    const [guest, account] = [waitingGuest(), currentSession()];
    if (!guest || !account) return;
    await mergeGames(guest, account).catch((error) => {
      // The server was too busy for the guest's last moves, so this is worth trying again.
      throw error.code === "unsent" ? new ApiError(503, { code: "unavailable" }) : error;
    });
    await mergeEach();
  }

  async function keepMerging() {
    if (isRetrying) return;
    isRetrying = true;
    await retrying(mergeGuests, ENDLESS).catch(report);
    isRetrying = false;
  }

  /** A guest who was left waiting would be merged into the next account on this device. */
  async function mergeBeforeLeaving() {
    await mergeGuests().catch((error) => {
      // A lasting refusal, such as a suspension, must not keep the player from leaving.
      if (isTransient(error)) throw error;
    });
  }

  function refreshPlayer() {
    if (currentSession()) parts.request("GET", "me/").then(parts.keepUser, () => {});
  }

  events.on("catchUp", keepMerging);
  events.on("catchUp", refreshPlayer);
  sessionEvents.on("barred", refreshPlayer);
  sessionEvents.on("end", ({ ending }) => {
    if (ending === "lapsed") report(new Failure("You were signed out.", "not_authenticated"));
  });

  return {
    mergeGuests,
    register: parts.register,

    async deleteAccount(fields = {}) {
      await mergeBeforeLeaving();
      await parts.deleteAccount(fields);
    },

    async signIn(fields) {
      // Only signing out delivers an account's play, revokes its token and clears its games away.
      if (parts.isRegistered())
        throw new Failure("You are signed in already.", "already_registered");
      await ("provider" in fields ? parts.signInWith(fields) : parts.signIn(fields));
      // The player is signed in even if this fails. `keepMerging` then retries it or reports it.
      await mergeGuests().catch(() => {});
    },

    async signOut() {
      if (currentSession()?.user.is_guest)
        throw new Failure("A guest who signs out would lose all their games.", "is_guest");
      await mergeBeforeLeaving();
      await games.flush();
      await parts.signOut();
    },
  };
}
