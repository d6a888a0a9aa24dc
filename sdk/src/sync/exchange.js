/** Makes one request for one game. It is safe to repeat, from any tab and at any time. */

import { ApiError, hasCode } from "../api/errors.js";
import { Failure } from "../failure.js";
import { isPlay } from "../rules/position.js";
import { logOf } from "./log.js";

/** @import { Action, Game, Step } from "../../types/names.js" */
/** @import { Server } from "./server.js" */
/** @import { Copy, SavedGame } from "./saved-game.js" */

/**
 * Sends the actions, or fetches the game if there are none, and saves the server's answer.
 * @param {Server} server
 * @param {SavedGame} saved
 * @param {Copy} before the copy that the actions follow
 * @param {Action[]} actions
 * @param {boolean} keepalive whether the request should outlive the page
 * @returns {Promise<Failure | undefined>} the reason, if play had to be taken back
 */
export async function exchange(server, saved, before, actions, keepalive) {
  const { version } = before.game;
  const confirmed = Math.max(version, saved.unsent?.version ?? 0);
  const player = before.player ?? (await adopt(server, saved));
  if (player !== server.playerId()) return;
  /** @param {Game} game @param {Step[]} log */
  const keep = (game, log) => {
    // The server can be behind a version that it confirmed only if it was restored from a backup.
    const isRestored = game.version < confirmed;
    const kept = saved.copy; // A merge may have changed the copy's player during the request.
    if (isRestored || game.version >= (kept?.game.version ?? Infinity))
      saved.copy = { ...before, player: kept?.player ?? player, game, log, local: false };
    if (!isRestored) return;
    saved.unsent = null;
    return new Failure(
      "The server has lost the last moves of this game. It continues from an earlier move.",
      "server_restored",
    );
  };
  try {
    /** @type {Game} */
    const game = await send(server, before, actions, keepalive);
    const isExpected = addedOnly(actions, version, game);
    return keep(game, isExpected ? [...before.log, ...actions] : await logOf(server, game, before));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const { game, index } = error.problem;
    // The unsent play stays. If the game turns out to be paused, the next batch begins with a resume.
    const hasChanged = game?.version !== version || game.paused !== before.game.paused;
    if (game?.id === before.game.id && hasChanged)
      return keep(game, await logOf(server, game, before));
    // The player has signed out or been merged meanwhile, so this is no verdict on the game.
    if (player !== server.playerId()) return;
    if (hasCode(error, "not_found")) saved.forget();
    if (index === undefined || !actions.slice(index).some(isPlay)) throw error;
    // A batch is all or none, so the actions before the refused one are sent again.
    saved.unsent = { version, actions: actions.slice(0, index) };
    return error;
  }
}

/**
 * Returns whether the server's log grew by exactly these actions, so that it need not be fetched.
 * The count alone is not proof: the server may skip a final pause or resume while another device
 * adds an action.
 * @param {Action[]} actions @param {number} version the one they were sent with @param {Game} game
 */
function addedOnly(actions, version, game) {
  const last = actions.at(-1);
  if (game.version !== version + actions.length) return false;
  if (!last || isPlay(last)) return true;
  return game.status === "active" && game.paused === (last.type === "pause");
}

/** @param {Server} server @param {Copy} copy @param {Action[]} actions @param {boolean} keepalive */
function send({ request }, { game, local }, actions, keepalive) {
  const { id, version, variant, seed, played_at } = game;
  if (local) {
    const upload = { variant, seed, played_at, actions, replace: false };
    return request("POST", "games/", upload, { headers: { "Idempotency-Key": id } });
  }
  const options = { keepalive, seconds: 10 };
  if (!actions.length) return request("GET", `games/${id}/`, undefined, options);
  return request("POST", `games/${id}/actions/`, { version, actions }, options);
}

/**
 * Assigns a player to a game that was dealt with no session. This is saved before the upload,
 * because idempotency keys are per player and a retry as someone else would upload the game twice.
 * @param {Server} server
 * @param {SavedGame} saved
 */
async function adopt(server, saved) {
  await server.ensurePlayer();
  const { copy } = saved;
  if (copy?.player === null) saved.copy = { ...copy, player: server.playerId() };
  return saved.copy?.player ?? null;
}
