/** Repeats requests that are safe to repeat. */

import { ApiError } from "./http.js";

const LONGEST_BACKOFF_SECONDS = 8;
const PATIENCE = { refusals: 4, seconds: 10 };

/** Fires "change" when `troubles` does. */
export const retryEvents = new EventTarget();
/**
 * The last failure of each request that is being retried.
 * @type {Map<object, ApiError>}
 */
export const troubles = new Map();

export function retryNow() {
  retryEvents.dispatchEvent(new Event("wake"));
}

addEventListener("online", retryNow);

/**
 * A lost connection is retried without end. A server that answers but cannot serve is given a few
 * tries, or with `forever` as many as it takes.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {{signal?: AbortSignal, forever?: boolean}} [options]
 */
export async function retrying(attempt, { signal, forever } = {}) {
  try {
    for (let failures = 0, refusals = 0; ; failures++) {
      signal?.throwIfAborted();
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof ApiError && error.isTransient)) throw error;
        if (error.status) refusals++;
        const tired = refusals > PATIENCE.refusals || error.retryAfter > PATIENCE.seconds;
        if (tired && !forever) throw error;
        troubles.set(attempt, error);
        retryEvents.dispatchEvent(new Event("change"));
        await wait(error.retryAfter || backoff(failures), signal);
      }
    }
  } finally {
    if (troubles.delete(attempt)) retryEvents.dispatchEvent(new Event("change"));
  }
}

/**
 * Jittered, so that a restarted server is not met by every client at once.
 * @param {number} failures
 */
function backoff(failures) {
  return Math.min(2 ** failures, LONGEST_BACKOFF_SECONDS) * (0.5 + Math.random() / 2);
}

/** @param {number} seconds @param {AbortSignal} [signal] */
function wait(seconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, seconds * 1000);
    retryEvents.addEventListener("wake", resolve, { once: true });
    signal?.addEventListener("abort", resolve, { once: true });
  });
}
