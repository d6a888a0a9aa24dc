import { onAbort } from "./signals.js";

/**
 * Calls listeners when something happens. Older versions of React Native have no `EventTarget`.
 * @template Events the argument of each event, by the event's name
 */
export class Emitter {
  /** @type {Set<{type: keyof Events, listener: (detail: any) => void}>} */
  #entries = new Set();

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(detail: Events[Type]) => void} listener
   * @param {AbortSignal} [signal] removes the listener
   * @returns {() => void} a function that removes the listener
   */
  on(type, listener, signal) {
    const entry = { type, listener };
    const remove = () => void this.#entries.delete(entry);
    this.#entries.add(entry);
    onAbort(signal, remove);
    return remove;
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {Events[Type]} [detail]
   */
  emit(type, detail) {
    for (const entry of [...this.#entries]) {
      try {
        if (entry.type === type && this.#entries.has(entry)) entry.listener(detail);
      } catch (error) {
        // A bug in a screen must not stop the delivery of moves, so it is reported separately.
        Promise.reject(error);
      }
    }
  }
}
