import { ENDLESS } from "../api/retry.js";

/** @import { LiveGame } from "./live-game.js" */
/** @import { Server } from "./server.js" */

/**
 * Fetches a rated game's race, which names the opponent and says whether the game counts.
 * @param {Pick<Server, "request" | "retrying">} server
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 * @returns {() => Promise<void>} a function to call when the player or the network comes back
 */
export function followRace({ request, retrying }, live, signal) {
  let isFetching = false;
  const fetchRace = () => request("GET", `games/${live.game.id}/race/`, undefined, { seconds: 10 });
  const update = async () => {
    if (isFetching || !live.isOurs || (live.race && !live.isActive)) return;
    isFetching = true;
    // A refusal means that the player was signed out or the game is gone, which has its own notice.
    const race = await retrying(fetchRace, ENDLESS, signal).catch(() => null);
    isFetching = false;
    if (race && !signal.aborted) live.keepRace(race);
  };
  update();
  return update;
}
