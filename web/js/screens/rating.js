/** A player's rating in one variant, for the statistics, the profiles and the leaderboard. */

import { currentSession, get, isRegistered } from "../client.js";
import { ratingChart } from "../ui/chart.js";
import { figures, note, panel } from "../ui/parts.js";
import { count } from "../ui/words.js";

const CHARTED_GAMES = 100;

/**
 * Returns a panel with the rating, and a chart of how it has changed.
 * @param {string} owner the path of the player: `me/` or `players/ada/`
 * @param {Schemas["Ratings"]} ratings
 * @param {Variant} variant
 * @param {AbortSignal} signal
 */
export async function ratingPanel(owner, ratings, variant, signal) {
  const { rating, deviation, provisional, games } = ratings.variants[variant.name];
  if (!games) return panel("Rating", note("No rated games yet."));
  /** @type {{results: Schemas["RatingChange"][]}} */
  const { results } = await get(
    `${owner}ratings/${variant.name}/history/?limit=${CHARTED_GAMES}`,
    signal,
  );
  return panel(
    "Rating",
    figures(
      [
        [provisional ? "Provisional" : "Rating", String(rating)],
        ["Give or take", String(2 * deviation)],
        ["Rated games", String(games)],
      ],
      "tiles three",
    ),
    results.length > 0 && ratingChart(results.reverse()),
  );
}

/**
 * Returns who is on the rating board, and why the player is not.
 * @param {Variant} variant @param {AbortSignal} signal
 */
export async function whyNotListed(variant, signal) {
  /** @type {Schemas["Rating"] | null} */
  const own = currentSession() && (await get("me/ratings/", signal)).variants[variant.name];
  if (!own?.games) return "You have no rating yet. It takes several rated games to be listed.";
  if (own.provisional)
    return `Your rating of ${own.rating} is provisional after ${count(own.games, "game")}. Play more rated games to be listed.`;
  const rule = isRegistered()
    ? "This board lists public players who have played rated in the last 30 days."
    : "Guests are not listed.";
  return `Your rating is ${own.rating}. ${rule}`;
}
