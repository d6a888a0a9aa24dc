import { get } from "../client.js";

/**
 * Fetches the game again if its win was held for staff, who may have judged it since it was saved.
 * @param {Game} game @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function withVerdict(game, signal) {
  return game.unranked_reason === "held" ? get(`games/${game.id}/`, signal) : game;
}
