/** The ways to get a game on the table. */

import { Failure } from "../failure.js";
import { onAbort, throwIfAborted } from "../signals.js";
import { demand } from "./options.js";
import { createTable } from "./table.js";

/** @import { Game } from "../../types/names.js" */
/** @import { Client, GameRequest, Signal } from "../../types/surface.js" */
/** @import { App } from "./client.js" */

/** @param {App} app @returns {Pick<Client, "newGame" | "lastGame" | "unfinished" | "open">} */
export function createStarting(app) {
  const { dealOffline, dealOnServer, games, sessionEvents, stockSpareDeals } = app.parts;
  const putOnTable = createTable(app);
  /** @type {Promise<unknown>} */
  let lastDeal = Promise.resolve();

  /**
   * Cancels a task if a player signs in or out meanwhile. A late answer would otherwise give one
   * player's game to the next.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} task @param {Signal} [given] cancels it too
   */
  async function forThisPlayer(task, given) {
    const call = new AbortController();
    const cancel = () => call.abort();
    const cleanUps = [
      sessionEvents.on("switch", cancel),
      onAbort(/** @type {AbortSignal | undefined} */ (given), cancel),
    ];
    try {
      const result = await task(call.signal);
      throwIfAborted(call.signal);
      return result;
    } finally {
      for (const cleanUp of cleanUps) cleanUp();
    }
  }

  /** @type {typeof dealOffline} */
  function dealHere(...given) {
    return dealOffline(...given).catch(async (error) => {
      if (error.code !== "no_spare_deal") throw error;
      await stockSpareDeals().catch(() => {}); // There may be a network after all.
      return dealOffline(...given);
    });
  }

  /** @param {GameRequest} request @param {AbortSignal} signal */
  async function deal(request, signal) {
    demand(typeof request === "object", '`newGame` takes an object, such as {variant: "mini"}.');
    throwIfAborted(app.closed);
    const { offline, replace, ...fields } = request;
    const mayAbandon = (/** @type {Game} */ game) => {
      if (replace === true || replace === game.id) return true;
      throw new Failure("Another game is under way.", "game_active", { game });
    };
    const game = await (offline ? dealHere : dealOnServer)(fields, mayAbandon, signal);
    return games.open(/** @type {Game} */ (game));
  }

  return {
    unfinished: () => forThisPlayer(() => games.unfinished()),

    async open(game) {
      demand(typeof game?.id === "string", "`open` takes a game, such as one from `unfinished`.");
      return putOnTable(await forThisPlayer(() => games.open(game)));
    },

    newGame(request = {}, options = {}) {
      // Deals take turns, so that a double tap meets the first tap's game.
      const next = lastDeal
        .then(() => forThisPlayer((signal) => deal(request, signal), options.signal))
        .then(putOnTable);
      lastDeal = next.catch(() => {});
      return next;
    },

    async lastGame() {
      const live = await forThisPlayer((signal) => games.resume(signal));
      return live ? putOnTable(live) : null;
    },
  };
}
