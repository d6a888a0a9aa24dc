/** Asks the server for a new game, at once or not at all. */

import { randomKey } from "../random.js";
import { tabStore } from "../storage.js";
import { request } from "./http.js";
import { BRIEF, retrying } from "./retry.js";

/**
 * An order keeps its key until it is answered. If the server did deal it, pressing again then
 * shows that game, and does not ask to abandon a deal that the player never saw.
 * @param {Order} order
 * @param {boolean} replace
 * @returns {Promise<Game>}
 */
export async function placeOrder(order, replace) {
  const asked = JSON.stringify(order);
  const unanswered = tabStore.read("order");
  const isRepeat = unanswered?.asked === asked && !replace && !unanswered.replace;
  const key = isRepeat ? unanswered.key : randomKey();
  tabStore.write("order", { asked, key, replace });
  const options = { headers: { "Idempotency-Key": key }, seconds: 15 };
  /** @type {Game} */
  const game = await retrying(
    () => request("POST", "games/", { ...order, replace }, options),
    BRIEF,
  );
  tabStore.write("order", null);
  const isSeen = isRepeat && game.version > 0;
  return isSeen ? placeOrder(order, replace) : game;
}
