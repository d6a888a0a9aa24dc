import { fill, recoverFocus } from "./dom.js";
import { markFresh } from "./presses.js";

/**
 * Fills a part of the screen that changes by itself. What looks the same is left alone, and the
 * focus goes to the control that has the same name as before.
 * @param {Element} element
 * @param {Child[]} children
 */
export function redraw(element, ...children) {
  const next = /** @type {Element} */ (element.cloneNode());
  fill(next, ...children);
  if (next.isEqualNode(element)) return;
  const { activeElement } = document;
  const focused = activeElement && element.contains(activeElement) && nameOf(activeElement);
  element.replaceChildren(...next.childNodes);
  markFresh(element);
  if (!focused) return;
  const heir = [...element.querySelectorAll("a, button, input")].find(
    (control) => nameOf(control) === focused,
  );
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  else recoverFocus();
}

/** @param {Element} control */
function nameOf(control) {
  return control.ariaLabel ?? control.textContent;
}
