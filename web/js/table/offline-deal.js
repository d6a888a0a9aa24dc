/** Deals a practice game in the browser, in place of one that the server cannot be asked for. */

import { dealOffline, getVariant, spareDeal } from "../client.js";
import { askToPersist } from "../storage.js";
import { ask } from "../ui/dialogs.js";
import { toast } from "../ui/notices.js";
import { mayAbandon } from "./abandoning.js";

/**
 * Returns the variant to deal offline, or null if only the server can answer this request.
 * @param {GameRequest} gameRequest
 */
export async function offlineVariant({ variant: name, cup, rated, practice, actions, retry }) {
  if (cup || rated || practice || actions || retry) return null;
  const variant = await getVariant(name);
  return variant.name === (name ?? variant.name) ? variant : null;
}

/**
 * Returns whether the player will take an offline game. One who is playing offline is only told.
 * @param {Library} games @param {Variant} variant @param {GameRequest} gameRequest
 */
export async function acceptsOffline({ onTable }, variant, gameRequest) {
  const { seed, daily, winnable, difficulty } = gameRequest;
  const grade = winnable && spareDeal(variant, difficulty) ? (difficulty ?? "winnable") : "random";
  const practice = `${grade === "easy" ? "an" : "a"} ${grade} practice deal`;
  if (onTable?.copy.local && !daily) {
    toast(`Still no connection, so this is ${seed ? "a practice game" : practice}.`);
    return true;
  }
  const sentences = [
    seed
      ? "This deal can be played on this device."
      : `Ranked games need the server, but you can play ${practice} on this device.`,
    "It joins your statistics when you are back online.",
  ];
  if (onTable?.isActive && !onTable.copy.local)
    sentences.push("Your game in progress is kept under New.");
  return ask({ title: "No connection", text: sentences.join(" "), yes: "Play offline" });
}

/**
 * @param {Library} games @param {Variant} variant @param {GameRequest} gameRequest
 * @param {AbortSignal} signal
 * @returns {Promise<Game | null>} null if the player keeps their other offline game
 */
export function dealHere(games, variant, { seed, winnable, difficulty }, signal) {
  // With no spare deal of the grade, the deal is a random one.
  const grade = winnable && spareDeal(variant, difficulty) ? { winnable, difficulty } : {};
  const gameRequest = { variant: variant.name, seed, ...grade };
  askToPersist();
  return dealOffline(gameRequest, (game) => mayAbandon(games, game, signal), signal);
}
