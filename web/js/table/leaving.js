/** Asks before the player leaves a rated game, and says what leaving would do to their rating. */

import { raceOf } from "../../../sdk/src/sync/race.js";
import { client, wait } from "../client.js";
import { ask } from "../ui/dialogs.js";
import { count, duration, isRated } from "../ui/words.js";

/** The question is asked without figures if the server takes longer than this. */
const PATIENCE_SECONDS = 2;
const WITHOUT_FIGURES = "counts with the cards that you have placed, which may lower your rating.";

/**
 * Returns what ending the game now would do, as the rest of a sentence that starts "The game".
 * @param {LiveGame} live an active rated game
 */
export async function costOfEnding(live) {
  const fetchRace = async () => {
    await live.deliver(); // Unsent moves may have placed more cards.
    return raceOf(client, live.game);
  };
  const race = await Promise.race([fetchRace().catch(() => null), wait(PATIENCE_SECONDS)]);
  if (!race || race.rating_if_abandoned === null) return WITHOUT_FIGURES;
  const { cards_placed, rating_before: before, rating_if_abandoned: after } = race;
  const effect = after === before ? `stays at ${before}` : `goes from ${before} to ${after}`;
  return `counts with ${count(cards_placed, "card")} placed, and your rating ${effect}.`;
}

/**
 * Returns whether another game may take the table. It asks only if a rated game is running there.
 * @param {Library} games
 * @param {string} wayBack how the player can return to the rated game
 * @param {AbortSignal} [signal] withdraws the question, if it aborts while the figures are fetched
 */
export async function mayLeaveTable(games, wayBack = "New takes you back to it", signal) {
  const live = games.onTable;
  if (!live?.isActive || !isRated(live.game) || live.position.outOfTime) return true;
  const cost = await costOfEnding(live);
  if (signal?.aborted) return false;
  const left = live.timeLeft ? `, with ${duration(live.timeLeft)} left` : "";
  return ask({
    title: "Leave your rated game?",
    text: `Its clock keeps running${left}, and ${wayBack}. If the time runs out, the game ${cost}`,
    yes: "Leave it",
    no: "Play on",
  });
}
