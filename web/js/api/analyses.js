/** Fetches a game's analysis. The latest is cached, since the server may search for seconds. */

import { get } from "../client.js";

/** @type {{id: string, analysis: Analysis} | undefined} */
let last;

/** @param {Game} game @param {AbortSignal} signal */
export async function getAnalysis(game, signal) {
  return last?.id === game.id ? last.analysis : searchFurther(game, signal);
}

/** @param {Game} game @param {AbortSignal} signal @returns {Promise<Analysis>} */
export async function searchFurther({ id }, signal) {
  last = { id, analysis: await get(`games/${id}/analysis/`, signal) };
  return last.analysis;
}
