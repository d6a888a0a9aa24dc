import { toastError } from "./notices.js";

/**
 * Single keys, for as long as a screen is shown. Dialogs, fields and the browser keep theirs.
 * @param {Record<string, () => unknown>} actions by `event.key` in lower case
 * @param {AbortSignal} signal
 * @param {string[]} repeatable the keys that may be held down
 */
export function listenForKeys(actions, signal, repeatable = []) {
  const onKey = async (/** @type {KeyboardEvent} */ event) => {
    const key = event.key?.toLowerCase();
    if (!Object.hasOwn(actions, key) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]") || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (!event.repeat || repeatable.includes(key)) await actions[key]();
  };
  addEventListener("keydown", (event) => onKey(event).catch(toastError), { signal });
}
