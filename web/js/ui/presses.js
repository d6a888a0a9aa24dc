/**
 * Keeps a press from acting on something that the player has not seen. There are three rules:
 * - A press that repeats the last one, on its spot or with its key, is ignored as a double tap.
 * - An element that has just appeared or changed ignores presses, which were aimed at the old one.
 * - The click that a browser sends at the end of a drag is ignored.
 *
 * Presses on different cards are never slowed, nor those on a control marked `data-repeatable`.
 */

const REPEAT_MS = 400;
const FRESH_MS = 350;
/** Taps this close count as the same spot. Even the narrowest cards are further apart. */
const SPOT_PIXELS = 16;
const NO_TAP = { control: /** @type {Element | null} */ (null), x: 0, y: 0, at: -Infinity };

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
let isDragging = false;
let lastKey = {
  code: "",
  cell: /** @type {Element | null} */ (null),
  at: -Infinity,
  isRepeat: false,
};
let lastTap = NO_TAP;

export function guardPresses() {
  addEventListener("keydown", noteKey, true);
  addEventListener("click", guardClick, true);
  // Not every drag ends in a click, so the next press starts afresh.
  addEventListener(
    "pointerdown",
    () => {
      isDragging = false;
    },
    true,
  );
}

/** Ignores the click with which the current press may end. */
export function ignoreComingClick() {
  isDragging = true;
  lastTap = NO_TAP; // Taps with a drag between them are no double tap.
}

/** Makes a new or changed element ignore presses for a moment. @param {Element} element */
export function markFresh(element) {
  clearTimeout(timers.get(element));
  element.toggleAttribute("data-fresh", true);
  timers.set(
    element,
    setTimeout(() => element.removeAttribute("data-fresh"), FRESH_MS),
  );
}

/** @param {Element} element */
export function ignoresPresses(element) {
  return element.closest("[data-fresh], .dealing main") !== null;
}

/** Returns whether the current key is held down or was just pressed twice. */
export function isKeyRepeated() {
  return lastKey.isRepeat;
}

/** @param {KeyboardEvent} event */
function noteKey({ code, repeat, timeStamp, target }) {
  if (repeat && code === "Space") return; // A held Space clicks only once, on release.
  // Enter on a card moves the focus to a gap, where a second Enter is a new press.
  const cell = target instanceof Element ? target.closest(".cell") : null;
  const isOnAnotherCell = cell && lastKey.cell && cell !== lastKey.cell;
  const isSameKey = code === lastKey.code && !isOnAnotherCell;
  const isRepeat = repeat || (isSameKey && timeStamp - lastKey.at < REPEAT_MS);
  lastKey = { code, cell, at: timeStamp, isRepeat };
}

/** @param {MouseEvent} event */
function guardClick(event) {
  const endsDrag = isDragging && event.detail > 0;
  if (endsDrag) isDragging = false;
  const control = event.target instanceof Element && event.target.closest("button, a");
  if (!control || !event.isTrusted) return;
  // A link outside a dialog only navigates, so a stray press on it does no harm.
  const acts = control.matches("button, dialog *");
  const isUnseen = acts && ignoresPresses(control);
  if (
    endsDrag ||
    isUnseen ||
    (isRepeat(event, control) && !control.hasAttribute("data-repeatable"))
  ) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {MouseEvent} event @param {Element} control */
function isRepeat({ detail, clientX: x, clientY: y, timeStamp: at }, control) {
  if (detail === 0) return lastKey.isRepeat && at - lastKey.at < REPEAT_MS; // A key press.
  const before = lastTap;
  lastTap = { control, x, y, at };
  const isSameSpot =
    control === before.control || Math.hypot(x - before.x, y - before.y) < SPOT_PIXELS;
  // `detail` is 2 in the system's double click, which may be slower than `REPEAT_MS`.
  return isSameSpot && (detail === 2 || at - before.at < REPEAT_MS);
}
