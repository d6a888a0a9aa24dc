/**
 * A device keeps only the end of a game's log, so that a move costs no more in a long game. The
 * last step in it is always the one that gave the game its `version`.
 */

import { allPages } from "../api/paging.js";

/** @import { Game, Step } from "../../types/names.js" */
/** @import { Copy, Unsent } from "./saved-game.js" */
/** @import { Server } from "./server.js" */

/** This many steps are one page of the log, and are plenty for Redo. */
const RECENT = 200;

/**
 * Fetches the end of a game's log.
 * @param {Server} server
 * @param {Game} game
 * @param {Pick<Copy, "game" | "log">} [known] an earlier copy, whose steps need not be fetched
 * @returns {Promise<Step[]>}
 */
export async function logOf(server, { id, version }, known) {
  const { log, after } =
    known && known.game.version <= version
      ? { log: known.log, after: known.game.version }
      : { log: [], after: Math.max(0, version - RECENT) };
  if (after === version) return log;
  const read = (/** @type {string} */ path) => server.request("GET", path);
  const steps = await allPages(`games/${id}/actions/?after=${after}&limit=${RECENT}`, read);
  // The game may have gone on since it was fetched.
  return [...log, ...steps.slice(0, version - after)];
}

/**
 * Returns the steps that came after a version, or null if the copy does not go back that far.
 * @param {Pick<Copy, "game" | "log">} copy
 * @param {number} version
 */
export function stepsAfter({ game, log }, version) {
  const start = log.length - (game.version - version);
  return start < 0 ? null : log.slice(start);
}

/**
 * Returns the steps worth saving: the recent ones, and any that show what became of unsent play.
 * @param {Pick<Copy, "game" | "log">} copy
 * @param {Unsent | null} unsent
 */
export function trimmedLog({ game, log }, unsent) {
  return log.slice(-Math.max(RECENT, unsent ? game.version - unsent.version : 0));
}
