/** Fetches dailies. Only the server decides which date is today and whether a daily has closed. */

import { hasCode } from "../../../sdk/src/api/errors.js";
import { get, request } from "../client.js";
import { explain } from "../ui/error-words.js";

/**
 * Fetches today's daily without retrying, for callers that must not wait for a connection.
 * @param {string} [variant]
 * @returns {Promise<Daily>}
 */
export function todaysDaily(variant) {
  return request("GET", `daily/${variant ? `?variant=${variant}` : ""}`, undefined, {
    seconds: 15,
  });
}

/**
 * Rejects with the server's own words if the date is not a real one, or has not begun.
 * @param {string} variant @param {string | null} date null for today @param {AbortSignal} signal
 * @returns {Promise<Daily | null>} null if that date had none
 */
export function dailyOn(variant, date, signal) {
  const query = new URLSearchParams({ variant, ...(date && { date }) });
  return get(`daily/?${query}`, signal).catch((error) => {
    if (hasCode(error, "not_found")) return null;
    return explain(error);
  });
}

/** A daily's seed is revealed when the daily closes. @param {Daily} daily */
export function isClosed({ seed }) {
  return seed !== null;
}

/**
 * @param {string} variant @param {string | null} month as `2026-12`, or null for this one
 * @param {AbortSignal} signal
 * @returns {Promise<Calendar>}
 */
export function calendarOf(variant, month, signal) {
  return get(
    `daily/calendar/?${new URLSearchParams({ variant, ...(month && { month }) })}`,
    signal,
  ).catch(explain);
}
