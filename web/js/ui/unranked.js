/** The reasons why a game is not ranked, each as a short label and as a sentence. */

import { isRated } from "./words.js";

export const HELD = {
  label: "Waiting for staff",
  text: "This win awaits a check by staff, as some honest wins do. If they clear it, it counts in full. Until then the rankings count it as a loss.",
};

export const PROVISIONAL = "Ranks are provisional: a win awaits a check by staff.";

/** @type {Record<string, {label: string, text: string}>} */
const REASONS = {
  mode: {
    label: "Not ranked",
    text: "Not ranked: a ranked game is a fresh deal from the server.",
  },
  easy: {
    label: "Not ranked: easy",
    text: "Not ranked: easy deals count only in your own statistics. For a ranked game, choose another deal under New.",
  },
  hint: { label: "Not ranked: hint", text: "Not ranked, because a hint was taken." },
  too_fast: {
    label: "Not ranked: too fast",
    text: "Not ranked: it ended sooner after the deal than the leaderboards allow.",
  },
  held: HELD,
  voided: { label: "Not ranked: voided", text: "Not ranked: staff have voided this result." },
  merged: {
    label: "Not ranked: guest game",
    text: "Not ranked: it was dealt to a guest, and added to this account later.",
  },
};
const RETRY = {
  label: "Not counted: retry",
  text: "This game began from a replay, so it counts in no statistics.",
};
/** The server may have reasons that are newer than this client. */
const OTHER = { label: "Not ranked", text: "This game is not ranked." };

/** @type {typeof REASONS} */
const UNRATED = {
  held: {
    label: HELD.label,
    text: "This win awaits a check by staff, as some honest wins do. It changes your rating once they clear it.",
  },
  voided: { label: "Not rated: voided", text: "Not rated: staff have voided this result." },
  merged: {
    label: "Not rated: guest game",
    text: "Not rated: it was dealt to a guest, and added to this account later.",
  },
};

/** Explains why a rated game changes no rating. @param {string} reason */
export function whyUnrated(reason) {
  return UNRATED[reason] ?? { label: "Not rated", text: "This game changes no rating." };
}

/** @param {Game} game @returns {typeof OTHER | null} */
export function whyUnranked(game) {
  const { ranked, unranked_reason, mode } = game;
  if (isRated(game)) return unranked_reason === "mode" ? null : whyUnrated(unranked_reason ?? "");
  if (ranked || (mode === "cup" && unranked_reason === "mode")) return null;
  if (mode === "retry") return RETRY;
  if (unranked_reason === "mode") return { ...REASONS.mode, label: `Not ranked: ${mode}` };
  return REASONS[unranked_reason ?? ""] ?? OTHER;
}

/** @param {Game} game */
export function awaitsCheck({ unranked_reason }) {
  return unranked_reason === "held";
}
