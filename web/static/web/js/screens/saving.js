import { retrying, UNTIL_CONNECTED } from "../api/retry.js";
import { render } from "../router.js";

/**
 * For a screen that shows results: waits until the server has the play that it will take now, and
 * builds the screen again if it takes a further game later.
 * @param {Visit} visit
 */
export async function afterSaving({ games, signal }) {
  await retrying(() => games.flush(), UNTIL_CONNECTED, signal);
  for (const live of games.unsaved) {
    live.addEventListener("change", () => live.hasUnsentPlay || render(), { signal });
  }
}
