import { UNTIL_CONNECTED } from "../../../sdk/src/api/retry.js";
import { retrying } from "../client.js";
import { render } from "../router.js";

/**
 * Sends unsent play before a screen shows results. If the server accepts an ended game only later,
 * the screen is built again then.
 * @param {Visit} visit
 */
export async function afterSaving({ games, signal }) {
  await retrying(() => games.flush(), UNTIL_CONNECTED, signal);
  for (const live of games.unsaved) {
    live.on("change", () => live.hasUnsentPlay || render(), signal);
  }
}
