/** Pieces of the screens that list games and players. */

import { get, getVariants, pathOf } from "../api/reading.js";
import { el } from "./dom.js";
import { button, table, tabs } from "./parts.js";
import { capitalised } from "./words.js";

/** @param {Variant} current @param {(name: string) => string} hrefOf */
export async function variantTabs(current, hrefOf) {
  const variants = await getVariants();
  return tabs(
    "Variant",
    variants.map(({ name }) => [name, capitalised(name)]),
    current.name,
    hrefOf,
  );
}

/**
 * A table that grows by a page at the press of a button.
 * @template T
 * @param {string[]} columns
 * @param {{results: T[], next: string | null}} first
 * @param {(item: T) => HTMLTableRowElement} rowOf
 * @param {string} style
 */
export function pagedTable(columns, first, rowOf, style) {
  const body = el("tbody");
  let next = first.next;
  const more = button("Show more", async () => next && add(await get(pathOf(next))));
  const add = (/** @type {typeof first} */ page) => {
    const rows = page.results.map(rowOf);
    body.append(...rows);
    next = page.next;
    if (document.activeElement === more) rows[0]?.querySelector("a")?.focus();
    more.hidden = !next;
  };
  add(first);
  return el("div", { class: "stack" }, table(columns, body, style), more);
}
