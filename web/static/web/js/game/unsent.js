/** Keeps a game's unsent actions over a reload. Tabs share the store, so each marks its entry. */

import { randomKey } from "../random.js";
import { browserStore } from "../storage.js";
import { isPlay } from "./position.js";

const tab = randomKey();

/** @param {string} id @returns {{version: number, actions: Action[]} | null} */
export function takeUnsent(id) {
  const entry = browserStore.read(`unsent.${id}`);
  if (entry) browserStore.write(`unsent.${id}`, { ...entry, tab });
  return entry;
}

/** @param {Game} game */
export function hasUnsentPlay({ id }) {
  return Boolean(browserStore.read(`unsent.${id}`)?.actions.some(isPlay));
}

/** @param {Game} game @param {Action[]} actions */
export function keepUnsent({ id, version }, actions) {
  const owner = browserStore.read(`unsent.${id}`)?.tab ?? tab;
  if (owner !== tab && !actions.some(isPlay)) return;
  browserStore.write(`unsent.${id}`, actions.length ? { tab, version, actions } : null);
}
