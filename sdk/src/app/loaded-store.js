/**
 * Gives the app's asynchronous store the synchronous form that the SDK's parts need.
 *
 * Writes go through one at a time and in order. So whenever the app is killed, its store holds a
 * state that the client once had. For the same reason, a write that fails is never skipped: it stays
 * first in the queue, and is tried again with the next write. Meanwhile play goes on in memory and
 * is still delivered, since the server is then the only place that can keep it.
 */

import { Failure } from "../failure.js";
import { PREFIX } from "../store.js";

/** @import { AppStore } from "../../types/surface.js" */

/** @typedef {Awaited<ReturnType<typeof loadStore>>} LoadedStore */

/** @param {AppStore} store @param {(error: Failure) => void} report */
export async function loadStore(store, report) {
  const texts = await readAll(store);
  /** @type {{key: string, text: string | undefined}[]} */
  const queue = [];
  let lastTurn = Promise.resolve();
  let isClosed = false;
  /** @type {Failure | null} */
  let failure = null;

  /** Makes the queued writes, and resolves once they are kept or one of them has failed. */
  function saved() {
    lastTurn = lastTurn.then(writeQueue);
    return lastTurn;
  }

  async function writeQueue() {
    try {
      // Writes that are queued meanwhile have their own turn, so steady play cannot hold this up.
      for (const { key, text } of [...queue]) {
        await (text ? store.setItem(PREFIX + key, text) : store.removeItem(PREFIX + key));
        queue.shift();
      }
      failure = null;
    } catch (cause) {
      if (failure) return;
      failure = new Failure("Your games cannot be saved on this device.", "store_failed", {
        cause,
      });
      report(failure);
    }
  }

  return {
    saved,

    /** @param {string} key */
    read(key) {
      try {
        return JSON.parse(texts.get(key) ?? "null");
      } catch {
        return null;
      }
    },

    /** @param {string} key @param {unknown} value */
    write(key, value) {
      const text = value === null ? undefined : JSON.stringify(value);
      if (isClosed || text === texts.get(key)) return;
      if (text) texts.set(key, text);
      else texts.delete(key);
      queue.push({ key, text });
      saved();
    },

    /** @param {string} start */
    keysAfter(start) {
      const keys = [...texts.keys()].filter((key) => key.startsWith(start));
      return keys.map((key) => key.slice(start.length));
    },

    /** Takes no more writes, so that another client may use the store. */
    async close() {
      isClosed = true;
      await saved();
      if (failure) throw failure;
    },
  };
}

/**
 * Rejects if any read fails. Starting without the token would replace the guest with a new one.
 * @param {AppStore} store
 * @returns {Promise<Map<string, string | null | undefined>>}
 */
async function readAll(store) {
  try {
    const keys = (await store.getAllKeys()).filter((key) => key.startsWith(PREFIX));
    const texts = await Promise.all(keys.map((key) => store.getItem(key)));
    return new Map(keys.map((key, at) => [key.slice(PREFIX.length), texts[at]]));
  } catch (cause) {
    throw new Failure("Your saved games cannot be read.", "store_failed", { cause });
  }
}
