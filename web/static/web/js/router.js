/** Shows the screen that the URL's fragment names, as in `#/stats?variant=mini`. */

import { byId, el } from "./ui/dom.js";
import { messageOf } from "./ui/notices.js";
import { page } from "./ui/parts.js";

/** @type {Record<string, View | (() => HTMLElement)>} */
let views = {};
let showing = new AbortController();

/** @param {Record<string, View | (() => HTMLElement)>} routes by path */
export function startRouter(routes) {
  views = routes;
  addEventListener("hashchange", () => render());
  render({ moveFocus: false });
}

/** @param {string} path @param {Record<string, string | null | undefined>} query */
export function link(path, query = {}) {
  const given = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) given.set(name, value);
  return `#/${path}${String(given) && `?${given}`}`;
}

/** @param {string} fragment */
export function go(fragment) {
  if (fragment !== (location.hash || "#/")) history.pushState(null, "", fragment);
  return render();
}

export async function render({ moveFocus = true } = {}) {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const main = byId("screen");
  const focusKey = document.activeElement?.getAttribute("data-focus-key");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  main.ariaBusy = "true";
  main.firstElementChild?.setAttribute("inert", ""); // it stays in view, but has stopped listening
  const screen = await build(path, new URLSearchParams(query), signal);
  if (signal.aborted) return;
  main.replaceChildren(screen);
  main.ariaBusy = null;

  const heading = main.querySelector("h1");
  document.title = `${path && heading ? `${heading.textContent} · ` : ""}Addiction Solitaire`;
  for (const anchor of document.querySelectorAll(".masthead nav a")) {
    anchor.ariaCurrent = anchor.getAttribute("href") === `#/${path}` ? "page" : null;
  }
  // A filter keeps the focus over the screen that it rebuilds; any other link starts at the top.
  const filter = focusKey && main.querySelector(`[data-focus-key="${CSS.escape(focusKey)}"]`);
  if (filter instanceof HTMLElement) return filter.focus();
  scrollTo(0, 0);
  if (moveFocus) heading?.focus({ preventScroll: true });
}

/** @param {string} path @param {URLSearchParams} query @param {AbortSignal} signal */
async function build(path, query, signal) {
  if (!Object.hasOwn(views, path)) return failure("No such page", "The link may be incomplete.");
  try {
    return await views[path](query, signal);
  } catch (error) {
    return failure("That did not work", signal.aborted ? "" : messageOf(error));
  }
}

/** @param {string} title @param {string} message */
function failure(title, message) {
  const back = el("button", { class: "button primary", onclick: () => go("#/") }, "To the table");
  return page(title, "narrow", el("div", { class: "panel stack" }, el("p", {}, message), back));
}
