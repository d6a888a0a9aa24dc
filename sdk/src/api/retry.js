/** Repeats requests that are safe to repeat. */

import { Emitter } from "../emitter.js";
import { onAbort, throwIfAborted } from "../signals.js";
import { isTransient } from "./errors.js";

/** @import { ApiError } from "./errors.js" */

const LONGEST_BACKOFF_SECONDS = 8;

/**
 * @typedef {object} Patience
 * @property {number} losses how many lost connections are retried
 * @property {number} refusals how many 429 and 5xx answers are retried
 * @property {number} wait the longest `Retry-After` to wait for, in seconds
 * @property {number} seconds how long after the start the last try may begin
 */

/** Retries for ever. It is for moves that have been made, which must arrive however late. */
export const ENDLESS = { losses: Infinity, refusals: Infinity, wait: Infinity, seconds: Infinity };
/** Retries until the connection is back. It is for the data that a screen needs. */
export const UNTIL_CONNECTED = { ...ENDLESS, refusals: 4, wait: 10 };
/** Retries for a few seconds. It is for commands such as Deal, which must not happen later. */
export const BRIEF = { losses: 1, refusals: 2, wait: 3, seconds: 8 };

/** @typedef {ReturnType<typeof createRetries>} Retries */

export function createRetries() {
  /**
   * Fires "change" when the result of `trouble()` may have changed.
   * @type {Emitter<{change: void, wake: void}>}
   */
  const retryEvents = new Emitter();
  /**
   * The last failure of each request that is being retried.
   * @type {Map<object, ApiError>}
   */
  const troubles = new Map();

  /** Returns the error that is keeping requests waiting, if there is one. */
  function trouble() {
    const errors = [...troubles.values()];
    return errors.find((error) => error.isConnectionLost) ?? errors.at(0);
  }

  function retryNow() {
    retryEvents.emit("wake");
  }

  /**
   * @template T
   * @param {() => Promise<T>} attempt
   * @param {Patience} patience
   * @param {AbortSignal} [signal]
   */
  async function retrying(attempt, patience, signal) {
    const failures = { losses: 0, refusals: 0 };
    const deadline = performance.now() + patience.seconds * 1000;
    try {
      for (;;) {
        throwIfAborted(signal);
        try {
          return await attempt();
        } catch (error) {
          if (!isTransient(error)) throw error;
          const kind = error.isConnectionLost ? "losses" : "refusals";
          if (++failures[kind] > patience[kind] || error.retryAfter > patience.wait) throw error;
          if (performance.now() > deadline) throw error;
          troubles.set(attempt, error);
          retryEvents.emit("change");
          await wait(error.retryAfter || backoff(failures[kind]), signal);
        }
      }
    } finally {
      if (troubles.delete(attempt)) retryEvents.emit("change");
    }
  }

  /**
   * Waits, but no longer than until `retryNow` is called or the signal aborts.
   * @param {number} seconds @param {AbortSignal} [signal]
   */
  async function wait(seconds, signal) {
    /** @type {(() => void)[]} */
    let cleanUps = [];
    await new Promise((resolve) => {
      const end = () => resolve(undefined);
      const timer = setTimeout(end, seconds * 1000);
      cleanUps = [() => clearTimeout(timer), retryEvents.on("wake", end), onAbort(signal, end)];
    });
    for (const cleanUp of cleanUps) cleanUp();
  }

  return { retryEvents, retryNow, retrying, trouble, wait };
}

/**
 * Returns the seconds to wait. They are random, so that clients do not all retry at once.
 * @param {number} failures
 */
export function backoff(failures, longest = LONGEST_BACKOFF_SECONDS) {
  return Math.min(2 ** (failures - 2), longest) * (0.5 + Math.random() / 2);
}
