/** Builds elements. Strings only ever become text nodes, so no player's text can be markup. */

/** @typedef {(event: any) => unknown} Listener */
/** @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes a function under `onclick` and the like is a listener
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child != null));
}

/**
 * Sets the text only if it differs, since a screen reader would announce it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Returns an icon from the sprite in index.html.
 * @param {string} name
 */
export function icon(name, className = "icon") {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#${name}`);
  return svg;
}

/** Focuses the screen's heading if the focused element has been removed or hidden. */
export function recoverFocus() {
  const { activeElement, body } = document;
  if (activeElement !== body && activeElement?.getClientRects().length) return;
  byId("screen").querySelector("h1")?.focus({ preventScroll: true });
}

/** @param {string} id of an element in index.html */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Returns the topmost open dialog, if any. */
export function topDialog() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}
