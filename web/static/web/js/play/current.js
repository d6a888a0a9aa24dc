/** The game on this tab's table. */

import { get } from "../api/reading.js";
import { session } from "../api/session.js";
import { LiveGame } from "../game/live.js";
import { hasUnsentPlay } from "../game/unsent.js";
import { tabStore } from "../storage.js";
import { toast, toastError } from "../ui/notices.js";

/** @type {LiveGame | null} */
export let current = null;

/** @param {AbortSignal} [signal] @returns {Promise<Game[]>} newest first */
export async function activeGames(signal) {
  return session ? (await get("games/?status=active", signal)).results : [];
}

/** @param {Game} game @param {AbortSignal} [signal] */
export async function openGame(game, signal) {
  if (current?.game.id === game.id) return current;
  const live = await LiveGame.open(game);
  signal?.throwIfAborted();
  live.addEventListener("overtaken", () => {
    if (live.game.status === "active") toast("This game went on elsewhere. You are up to date.");
  });
  live.addEventListener("error", (event) => toastError(/** @type {ErrorEvent} */ (event).error));
  tabStore.write("game", game.id);
  current = live;
  return live;
}

/**
 * The game that this tab had before a reload, else one with unsent moves, else the newest.
 * @param {AbortSignal} signal
 */
export async function resumeGame(signal) {
  if (current) return current;
  const games = await activeGames(signal);
  const game =
    games.find(({ id }) => id === tabStore.read("game")) ?? games.find(hasUnsentPlay) ?? games[0];
  return game ? openGame(game, signal) : null;
}

export function closeGame() {
  current?.close();
  current = null;
}
