import { byId, topDialog } from "./dom.js";
import { toastError } from "./notices.js";
import { ignoresPresses, isKeyRepeated } from "./presses.js";

/**
 * Handles shortcuts until the signal aborts. Keys that are pressed in a field, in another dialog
 * or with Alt are left alone.
 * @param {Record<string, () => unknown>} actions by `event.key` in lower case. It may follow
 *   `ctrl+` or `ctrl+shift+`, where Cmd counts as Ctrl.
 * @param {AbortSignal} signal
 * @param {{repeatable?: string[], dialog?: Element}} [options] the keys that may be held down, and
 *   the dialog that has the keys, if not the screen
 */
export function listenForKeys(actions, signal, { repeatable = [], dialog } = {}) {
  const onKey = async (/** @type {KeyboardEvent} */ event) => {
    const key = keyOf(event);
    const held = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
    const shortcut = held + key;
    if (!Object.hasOwn(actions, shortcut) || event.altKey) return;
    if (event.defaultPrevented || topDialog() !== dialog) return;
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    // Only letter keys change the game, so other keys work even on a screen that has just changed.
    if (key.length === 1 && ignoresPresses(dialog ?? byId("screen"))) return;
    if (!isKeyRepeated() || repeatable.includes(shortcut)) await actions[shortcut]();
  };
  addEventListener("keydown", (event) => onKey(event).catch(toastError), { signal });
}

/**
 * Returns the key in lower case. On a non-Latin layout, it is the Latin letter in that position.
 * @param {KeyboardEvent} event
 */
function keyOf({ key = "", code = "" }) {
  const isLatin = /^[ -~]+$/.test(key) && key !== "Process";
  return (isLatin ? key : code.replace(/^Key/, "")).toLowerCase();
}
