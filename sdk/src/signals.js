/** Helpers for `AbortSignal`, of which React Native has only `aborted` and the listeners. */

import { Failure } from "./failure.js";

/**
 * Calls `listener` when the signal aborts, or at once if it has aborted already.
 * @param {AbortSignal | undefined} signal @param {() => void} listener
 * @returns {() => void} a function that removes the listener
 */
export function onAbort(signal, listener) {
  if (signal?.aborted) listener();
  else signal?.addEventListener("abort", listener);
  return () => signal?.removeEventListener("abort", listener);
}

/** @param {AbortSignal | undefined} signal */
export function throwIfAborted(signal) {
  if (signal?.aborted) throw cancellation();
}

export function cancellation() {
  return new Failure("That was cancelled.", "cancelled");
}
