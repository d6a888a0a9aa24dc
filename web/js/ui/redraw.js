import { fill, recoverFocus } from "./dom.js";
import { markFresh } from "./presses.js";

/**
 * Replaces an element's children unless they are unchanged. If a control had the focus, the new
 * control with the same label gets it.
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
