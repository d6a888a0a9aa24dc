/**
 * Starts games on the server. Unlike a move, such a request is never queued for later.
 *
 * A request never has the server replace a game. A game that is in the way is abandoned first, by
 * an ordinary action. So the client knows which game ended, and the game keeps the player's clock.
 */

import { hasCode, isTransient } from "../api/errors.js";
import { BRIEF, backoff } from "../api/retry.js";
import { Failure } from "../failure.js";
import { cancellation, onAbort, throwIfAborted } from "../signals.js";
import { ACTIVE_GAMES } from "./library.js";

/** @import { Retries } from "../api/retry.js" */
/** @import { Game, GameRequest } from "../../types/names.js" */
/** @import { Store } from "../store.js" */
/** @import { Library } from "./library.js" */
/** @import { LiveGame } from "./live-game.js" */
/** @import { Server } from "./server.js" */

/** @typedef {(obstacle: Game) => boolean | Promise<boolean>} MayAbandon */

/** @param {Server & Pick<Retries, "wait">} server @param {Library} games @param {Store} tabStore */
export function createDealer(server, games, tabStore) {
  const { ensurePlayer, playerId, randomKey, request, retrying, wait } = server;
  let requestsEnded = Promise.resolve();

  /**
   * @param {GameRequest} gameRequest
   * @param {MayAbandon} mayAbandon is asked about an active game that is in the way
   * @param {AbortSignal} [signal] rejects the promise at once, after which nothing is asked,
   *   abandoned or requested. A request that is under way may still deal: see `unseenDeals`.
   * @returns {Promise<Game | null>} null if the game in the way is kept
   */
  function dealOnServer(gameRequest, mayAbandon, signal) {
    return new Promise((resolve, reject) => {
      const stopListening = onAbort(signal, () => reject(cancellation()));
      deal(gameRequest, mayAbandon, signal).then(resolve, reject).finally(stopListening);
    });
  }

  /** @param {GameRequest} gameRequest @param {MayAbandon} mayAbandon @param {AbortSignal} [signal] */
  async function deal(gameRequest, mayAbandon, signal) {
    await retrying(ensurePlayer, BRIEF, signal);
    // Until the server has the last rated game's ending, it would answer with that game.
    if (gameRequest.rated) await retrying(() => games.flush(), BRIEF, signal);
    const withDate = await dated(gameRequest, signal);
    for (;;) {
      try {
        return await requestGame(withDate, signal);
      } catch (error) {
        if (!hasCode(error, "game_active") || !error.problem.game) throw error;
        throwIfAborted(signal);
        const obstacle = await games.load(error.problem.game);
        if (!(await clearAway(obstacle, mayAbandon, signal))) return null;
      }
    }
  }

  /**
   * Adds today's date to a request for a daily. Without a date, a request just after midnight would
   * return yesterday's unfinished game.
   * @param {GameRequest} gameRequest @param {AbortSignal} [signal]
   * @returns {Promise<GameRequest>}
   */
  async function dated(gameRequest, signal) {
    const { daily, date, variant } = gameRequest;
    if (!daily || date) return gameRequest;
    const path = variant ? `daily/?variant=${encodeURIComponent(variant)}` : "daily/";
    const fetchToday = () => request("GET", path, undefined, { seconds: 15, signal });
    return { ...gameRequest, date: (await retrying(fetchToday, BRIEF, signal)).date };
  }

  /**
   * @param {LiveGame} obstacle @param {MayAbandon} mayAbandon @param {AbortSignal} [signal]
   * @returns {Promise<boolean>} false if the player keeps the game
   */
  async function clearAway(obstacle, mayAbandon, signal) {
    await catchUp(obstacle, signal); // Unsent moves may have won the game.
    if (!obstacle.isActive) return true;
    if (!(await mayAbandon(obstacle.game))) return false;
    throwIfAborted(signal);
    if (obstacle.isActive) obstacle.play({ type: "abandon" });
    await catchUp(obstacle, signal);
    return true;
  }

  /**
   * Makes this device and the server agree about a game.
   * @param {LiveGame} live @param {AbortSignal} [signal]
   */
  async function catchUp(live, signal) {
    // Games that ended earlier are sent first, because streaks count games as they arrive.
    await retrying(() => games.flush().then(() => live.deliver()), BRIEF, signal);
    throwIfAborted(signal);
    if (live.hasUnsentPlay)
      throw new Failure("Your last moves are not saved yet. Please try again later.", "unsent");
  }

  /**
   * The idempotency key is stored until the game arrives. After a lost answer, asking again returns
   * the same game, so the player is not asked to abandon a deal that they never saw.
   * @param {GameRequest} gameRequest
   * @param {AbortSignal} [signal]
   * @returns {Promise<Game>}
   */
  async function requestGame(gameRequest, signal) {
    throwIfAborted(signal);
    const asked = fingerprintOf(gameRequest);
    const unanswered = tabStore.read("order");
    const isRepeat = unanswered?.asked === asked;
    const key = isRepeat ? unanswered.key : randomKey();
    tabStore.write("order", { asked, key });
    // Cancelling does not cut the request off, since only its end shows that the server is done.
    const options = { headers: { "Idempotency-Key": key }, seconds: 15 };
    const send = () => request("POST", "games/", { ...gameRequest, replace: false }, options);
    const answer = retrying(send, BRIEF, signal);
    requestsEnded = Promise.all([requestsEnded, answer.catch(() => {})]).then(() => {});
    /** @type {Game} */
    const game = await answer.catch((error) => {
      if (!isTransient(error) && !signal?.aborted) tabStore.write("order", null);
      throw error;
    });
    throwIfAborted(signal);
    tabStore.write("order", null);
    const isSeen = isRepeat && (game.status !== "active" || games.find(game.id));
    return isSeen ? requestGame(gameRequest, signal) : game;
  }

  /**
   * After a deal that was cancelled or got no answer, waits until the server can be reached, and
   * returns the games that it has dealt and that nobody has opened. Tell the player of them, since
   * their time is running.
   * @param {AbortSignal} [signal]
   * @returns {Promise<Game[]>}
   */
  async function unseenDeals(signal) {
    if (!tabStore.read("order")) return [];
    for (let failures = 1; playerId() !== null; failures++) {
      await requestsEnded;
      try {
        /** @type {{results: Game[]}} */
        const { results } = await request("GET", ACTIVE_GAMES, undefined, { seconds: 10, signal });
        return results.filter(({ id, version }) => version === 0 && !games.find(id));
      } catch (error) {
        if (!isTransient(error)) throw error;
        await wait(error.retryAfter || backoff(failures), signal);
        throwIfAborted(signal);
      }
    }
    return [];
  }

  return { dealOnServer, unseenDeals };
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
