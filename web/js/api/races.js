/** Fetches a rated game's race: its opponents, its time left, and what it does to the rating. */

import { request } from "../client.js";

/**
 * Sends one request, without retrying.
 * @param {Game} game
 * @param {number} [seconds] how long the answer may take
 * @returns {Promise<Schemas["Race"]>}
 */
export function raceOf({ id }, seconds = 10) {
  return request("GET", `games/${id}/race/`, undefined, { seconds });
}
