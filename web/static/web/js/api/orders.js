/** Asks the server for a new game, at once or not at all. */

import { randomKey } from "../random.js";
import { tabStore } from "../storage.js";
import { hasCode } from "./errors.js";
import { request } from "./http.js";
import { BRIEF, retrying } from "./retry.js";

/**
 * An order keeps its key until it is dealt. If that answer is lost, pressing again shows that game,
 * and does not ask to abandon a deal that the player never saw.
 * @param {Order} order
 * @param {boolean} replace
 * @returns {Promise<Game>}
 */
export async function placeOrder(order, replace) {
  const { variant, winnable = false, daily = false, seed, date, practice, cup, deal } = order;
  const asked = JSON.stringify([variant, winnable, daily, seed, date, practice, cup, deal]);
  const unanswered = tabStore.read("order");
  const isRepeat = unanswered?.asked === asked;
  const key = isRepeat ? unanswered.key : randomKey();
  tabStore.write("order", { asked, key });
  const game = await send({ ...order, replace }, key).catch((error) => {
    if (!hasCode(error, "idempotency_key_reused")) throw error;
    // It was dealt with the other `replace`, so this only fetches it.
    return send({ ...order, replace: !replace }, key);
  });
  tabStore.write("order", null);
  const isSeen = isRepeat && game.version > 0;
  return isSeen ? placeOrder(order, replace) : game;
}

/** @param {object} body @param {string} key @returns {Promise<Game>} */
function send(body, key) {
  const options = { headers: { "Idempotency-Key": key }, seconds: 15 };
  return retrying(() => request("POST", "games/", body, options), BRIEF);
}
