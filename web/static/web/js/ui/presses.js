/**
 * Keeps a press from acting on something that the player has not seen. There are two rules:
 * - A press that repeats the last one, on its spot or with its key, is half of a double tap.
 * - What has just appeared or changed takes no press, as the finger was already on its way.
 *
 * Presses on different cards are never slowed, nor those on a control marked `data-repeatable`.
 */

const REPEAT_MS = 400;
const FRESH_MS = 350;
/** A finger that bounces lands this near. The narrowest cards are further apart. */
const SPOT_PIXELS = 16;

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
let lastKey = { code: "", at: -Infinity, isRepeat: false };
let lastTap = { control: /** @type {Element | null} */ (null), x: 0, y: 0, at: -Infinity };

export function guardPresses() {
  addEventListener("keydown", noteKey, true);
  addEventListener("click", guardClick, true);
}

/** @param {Element} element one that has just appeared, or changed its meaning */
export function markFresh(element) {
  clearTimeout(timers.get(element));
  element.toggleAttribute("data-fresh", true);
  timers.set(
    element,
    setTimeout(() => element.removeAttribute("data-fresh"), FRESH_MS),
  );
}

/** @param {Element} element */
export function isHeld(element) {
  return element.closest("[data-fresh], .dealing main") !== null;
}

/** Whether the key that is down is held, or struck twice. */
export function isKeyRepeated() {
  return lastKey.isRepeat;
}

/** @param {KeyboardEvent} event */
function noteKey({ code, repeat, timeStamp }) {
  if (repeat && code === "Space") return; // it presses once, when it is let go
  const isRepeat = repeat || (code === lastKey.code && timeStamp - lastKey.at < REPEAT_MS);
  lastKey = { code, at: timeStamp, isRepeat };
}

/** @param {MouseEvent} event */
function guardClick(event) {
  const control = event.target instanceof Element && event.target.closest("button, a");
  if (!control || !event.isTrusted) return;
  // A link on a page only leads to another.
  const acts = control.matches("button, dialog *");
  const isUnseen = acts && isHeld(control);
  if (isUnseen || (isRepeat(event, control) && !control.hasAttribute("data-repeatable"))) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {MouseEvent} event @param {Element} control */
function isRepeat({ detail, clientX: x, clientY: y, timeStamp: at }, control) {
  if (detail === 0) return lastKey.isRepeat && at - lastKey.at < REPEAT_MS; // Enter or Space
  const before = lastTap;
  lastTap = { control, x, y, at };
  const isSameSpot =
    control === before.control || Math.hypot(x - before.x, y - before.y) < SPOT_PIXELS;
  // The system's double click may be slower than ours: half a second, or what the player has set.
  return isSameSpot && (detail === 2 || at - before.at < REPEAT_MS);
}
