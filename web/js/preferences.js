/** The player's choices about this browser's table. They are kept on the device. */

import { browserStore } from "./storage.js";

const DEFAULTS = { askBeforeRedeal: true, fourColours: false, largeFaces: false };

/** @typedef {typeof DEFAULTS} Preferences */

/** @returns {Preferences} */
export function preferences() {
  return { ...DEFAULTS, ...browserStore.read("preferences") };
}

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  browserStore.write("preferences", { ...browserStore.read("preferences"), ...changes });
}
