/**
 * Starts games on the server. Unlike a move, such a request is never queued for later.
 *
 * A request never has the server replace a game. A game that is in the way is abandoned first, by
 * an ordinary action. So the client knows which game ended, and the game keeps the player's clock.
 */

import { hasCode } from "../api/errors.js";
import { BRIEF } from "../api/retry.js";
import { Failure } from "../failure.js";

/** @import { Game, GameRequest } from "../../types/names.js" */
/** @import { Store } from "../store.js" */
/** @import { Library } from "./library.js" */
/** @import { Server } from "./server.js" */

/** @param {Server} server @param {Library} games @param {Store} tabStore */
export function createDealer(server, games, tabStore) {
  const { ensurePlayer, randomKey, request, retrying } = server;

  /**
   * @param {GameRequest} gameRequest
   * @param {(obstacle: Game) => boolean | Promise<boolean>} mayAbandon is asked about an active
   *   game that is in the way
   * @param {AbortSignal} [signal]
   * @returns {Promise<Game | null>} null if that game is kept
   */
  async function dealOnServer(gameRequest, mayAbandon, signal) {
    await retrying(ensurePlayer, BRIEF, signal);
    try {
      return await requestGame(gameRequest, signal);
    } catch (error) {
      if (!hasCode(error, "game_active") || !error.problem.game) throw error;
      const obstacle = await games.load(error.problem.game);
      // Unsent moves may have won that game, so they are sent before the player is asked.
      if (!obstacle.hasUnsentPlay) {
        if (!(await mayAbandon(obstacle.game))) return null;
        if (obstacle.isActive) obstacle.play({ type: "abandon" });
      }
      await retrying(() => games.flush(), BRIEF, signal);
      if (obstacle.hasUnsentPlay)
        throw new Failure("Your last moves are not saved yet. Please try again later.", "unsent");
      return dealOnServer(gameRequest, mayAbandon, signal);
    }
  }

  /**
   * The idempotency key is stored until the game arrives. After a lost answer, asking again returns
   * the same game, so the player is not asked to abandon a deal that they never saw.
   * @param {GameRequest} gameRequest
   * @param {AbortSignal} [signal]
   * @returns {Promise<Game>}
   */
  async function requestGame(gameRequest, signal) {
    const asked = fingerprintOf(gameRequest);
    const unanswered = tabStore.read("order");
    const isRepeat = unanswered?.asked === asked;
    const key = isRepeat ? unanswered.key : randomKey();
    tabStore.write("order", { asked, key });
    const options = { headers: { "Idempotency-Key": key }, seconds: 15, signal };
    const send = () => request("POST", "games/", { ...gameRequest, replace: false }, options);
    const game = await retrying(send, BRIEF, signal);
    tabStore.write("order", null);
    const isSeen = isRepeat && game.version > (gameRequest.actions?.length ?? 0);
    return isSeen ? requestGame(gameRequest, signal) : game;
  }

  return { dealOnServer };
}

/**
 * Returns a text that is equal for equivalent requests, whatever the order of their fields.
 * @param {GameRequest} gameRequest
 */
function fingerprintOf(gameRequest) {
  const given = Object.entries(gameRequest).filter(
    ([, value]) => value !== undefined && value !== false,
  );
  return JSON.stringify(given.sort());
}
