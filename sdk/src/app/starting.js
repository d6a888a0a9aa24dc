/** The ways to get a game on the table. */

import { Failure } from "../failure.js";
import { throwIfAborted } from "../signals.js";
import { demand } from "./options.js";
import { createTable } from "./table.js";

/** @import { Game } from "../../types/names.js" */
/** @import { Client } from "../../types/surface.js" */
/** @import { App } from "./client.js" */

/** @param {App} app @returns {Pick<Client, "newGame" | "lastGame" | "unfinished" | "open">} */
export function createStarting(app) {
  const { dealOffline, dealOnServer, games, stockSpareDeals } = app.parts;
  const putOnTable = createTable(app);
  /** @type {Promise<unknown>} */
  let lastDeal = Promise.resolve();

  /** @param {Game} game */
  async function open(game) {
    demand(typeof game?.id === "string", "`open` takes a game, such as one from `unfinished`.");
    return putOnTable(await games.open(game));
  }

  /** @type {typeof dealOffline} */
  function dealHere(...given) {
    return dealOffline(...given).catch(async (error) => {
      if (error.code !== "no_spare_deal") throw error;
      await stockSpareDeals().catch(() => {}); // There may be a network after all.
      return dealOffline(...given);
    });
  }

  /** @type {Client["newGame"]} */
  async function deal(request = {}, options = {}) {
    demand(typeof request === "object", '`newGame` takes an object, such as {variant: "mini"}.');
    throwIfAborted(app.closed);
    const { offline, replace, ...fields } = request;
    const mayAbandon = (/** @type {Game} */ game) => {
      if (replace === true || replace === game.id) return true;
      throw new Failure("Another game is under way.", "game_active", { game });
    };
    const signal = /** @type {AbortSignal | undefined} */ (options.signal);
    const game = await (offline ? dealHere : dealOnServer)(fields, mayAbandon, signal);
    return open(/** @type {Game} */ (game));
  }

  return {
    open,
    unfinished: () => games.unfinished(),

    newGame(request, options) {
      // Deals take turns, so that a double tap meets the first tap's game.
      const next = lastDeal.then(() => deal(request, options));
      lastDeal = next.catch(() => {});
      return next;
    },

    async lastGame() {
      const live = await games.resume();
      return live ? putOnTable(live) : null;
    },
  };
}
