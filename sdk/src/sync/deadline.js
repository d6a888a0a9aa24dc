import { ENDLESS } from "../api/retry.js";
import { onAbort } from "../signals.js";

/** @import { LiveGame } from "./live-game.js" */
/** @import { Server } from "./server.js" */

/**
 * Stops a rated game's play when its time is up. The race is fetched now, and when the time seems to
 * be up. Each answer corrects the deadline, in case the device's clock was changed.
 * @param {Pick<Server, "request" | "retrying">} server
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 * @returns {() => Promise<void>} a function to call when the player or the network comes back
 */
export function followDeadline({ request, retrying }, live, signal) {
  let timer = 0;
  let isFetching = false;
  const fetchRace = () => request("GET", `games/${live.game.id}/race/`, undefined, { seconds: 10 });
  const awaitDeadline = () => {
    clearTimeout(timer);
    if (live.timeLeft && !signal.aborted) timer = setTimeout(check, live.timeLeft);
  };
  const check = async () => {
    live.reread(); // This stops the play if the time is up, even without a connection.
    awaitDeadline();
    if (isFetching || !live.isOurs || (live.race && !live.isActive)) return;
    isFetching = true;
    // A refusal means that the player was signed out or the game is gone, which has its own notice.
    const race = await retrying(fetchRace, ENDLESS, signal).catch(() => null);
    isFetching = false;
    if (!race || signal.aborted) return;
    live.keepRace(race);
    if (!live.timeLeft) live.refresh();
    awaitDeadline();
  };
  onAbort(signal, () => clearTimeout(timer));
  check();
  return check;
}
