import { topDialog } from "./dialogs.js";
import { byId } from "./dom.js";
import { toastError } from "./notices.js";
import { isHeld, isKeyRepeated } from "./presses.js";

/**
 * Single keys, until the signal aborts. Fields, other dialogs and the browser keep theirs.
 * @param {Record<string, () => unknown>} actions by `event.key` in lower case
 * @param {AbortSignal} signal
 * @param {{repeatable?: string[], dialog?: Element}} [options] the keys that may be held down, and
 *   the dialog that has the keys, if not the screen
 */
export function listenForKeys(actions, signal, { repeatable = [], dialog } = {}) {
  const onKey = async (/** @type {KeyboardEvent} */ event) => {
    const key = keyOf(event);
    if (!Object.hasOwn(actions, key) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.defaultPrevented || topDialog() !== dialog) return;
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    // Only letters play; arrows and the like merely look around.
    if (key.length === 1 && isHeld(dialog ?? byId("screen"))) return;
    if (!isKeyRepeated() || repeatable.includes(key)) await actions[key]();
  };
  addEventListener("keydown", (event) => onKey(event).catch(toastError), { signal });
}

/**
 * On a layout with another alphabet, a letter is known by the place of its key.
 * @param {KeyboardEvent} event
 */
function keyOf({ key = "", code = "" }) {
  const isLatin = /^[ -~]+$/.test(key) && key !== "Process";
  return (isLatin ? key : code.replace(/^Key/, "")).toLowerCase();
}
