import { ENDLESS } from "../api/retry.js";

/** @import { Game, Schemas } from "../../types/names.js" */
/** @import { LiveGame } from "./live-game.js" */
/** @import { Server } from "./server.js" */

/**
 * Fetches a rated game's race, without retrying. It names the opponents, and says what the game does
 * to the rating.
 * @param {Pick<Server, "request">} server @param {Game} game
 * @returns {Promise<Schemas["Race"]>}
 */
export function raceOf({ request }, { id }) {
  return request("GET", `games/${id}/race/`, undefined, { seconds: 10 });
}

/**
 * Saves a rated game's race with the game, however long fetching it takes.
 * @param {Pick<Server, "request" | "retrying">} server
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 * @returns {() => Promise<void>} a function to call when the player or the network comes back
 */
export function followRace(server, live, signal) {
  let isFetching = false;
  const fetchRace = () => raceOf(server, live.game);
  const update = async () => {
    if (isFetching || !live.isOurs || (live.race && !live.isActive)) return;
    isFetching = true;
    // A refusal means that the player was signed out or the game is gone, which has its own notice.
    const race = await server.retrying(fetchRace, ENDLESS, signal).catch(() => null);
    isFetching = false;
    if (race && !signal.aborted) live.keepRace(race);
  };
  update();
  return update;
}
