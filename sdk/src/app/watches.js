/** Standings and the inbox, which are polled only while a screen shows them. */

import { Failure } from "../failure.js";
import { demand } from "./options.js";
import { addressOf } from "./routes.js";
import { createSnapshots } from "./snapshots.js";

/** @import { Client, Watch } from "../../types/surface.js" */
/** @import { App } from "./client.js" */

const NOTHING = Object.freeze({ data: null, error: null });

/** @param {App} app @returns {Pick<Client, "watchStandings" | "watchInbox">} */
export function createAppWatches({ parts, events, isInView, report }) {
  /**
   * @template Data
   * @param {(show: (data: Data) => void, fail: (error: unknown) => void, signal: AbortSignal) =>
   *   Promise<void>} poll
   * @returns {Watch<Data>}
   */
  function watched(poll) {
    /** @type {Watch<Data>["state"]} */
    let latest = NOTHING;
    const { current, subscribe, update } = createSnapshots(() => latest);
    const listeners = new Set();
    let polling = new AbortController();
    let player = parts.playerId();
    /** @type {(() => void)[]} */
    let cleanUps = [];

    /** @param {Partial<typeof latest>} changes */
    function set(changes) {
      latest = { ...latest, ...changes };
      update();
    }

    function restart() {
      polling.abort();
      polling = new AbortController();
      const { signal } = polling;
      const isForAnother = player !== parts.playerId();
      player = parts.playerId();
      const fail = (/** @type {unknown} */ error) => {
        if (!(error instanceof Failure)) report(error);
        else if (!signal.aborted) set({ error: error.code });
      };
      if (listeners.size && isInView())
        poll((data) => set({ data, error: null }), fail, signal).catch(fail);
      if (isForAnother) set(NOTHING);
    }

    function start() {
      cleanUps = [
        events.on("view", restart),
        events.on("catchUp", () => latest.error && restart()),
        parts.sessionEvents.on("change", () => player === parts.playerId() || restart()),
      ];
      restart();
    }

    return {
      get state() {
        // With no subscriber, the watch has not heard that the player has changed.
        return player === parts.playerId() ? current() : NOTHING;
      },
      subscribe(listener) {
        const remove = subscribe(listener);
        if (listeners.add(remove).size === 1) start();
        return () => {
          remove();
          if (!listeners.delete(remove) || listeners.size) return;
          for (const cleanUp of cleanUps) cleanUp();
          polling.abort();
        };
      },
    };
  }

  return {
    watchStandings(code, query) {
      const path = addressOf("cups/{code}/standings/", { path: { code }, query });
      return watched((show, fail, signal) => parts.watchStandings(path, { show, fail }, signal));
    },

    watchInbox({ limit = 50 } = {}) {
      demand(Number.isInteger(limit) && limit > 0, "`limit` must be a whole number above 0.");
      return watched(async (show, _, signal) => {
        // Watching makes no guest. Without a player there can be no notices.
        if (parts.currentSession()) await parts.watchInbox(show, signal, limit);
      });
    },
  };
}
