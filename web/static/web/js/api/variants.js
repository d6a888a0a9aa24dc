/** The variants, kept in the browser so that the client opens with no network. */

import { browserStore } from "../storage.js";
import { request } from "./http.js";
import { allPages } from "./paging.js";
import { BRIEF, retrying } from "./retry.js";

/** @returns {Promise<Variant[]>} */
export async function fetchVariants() {
  const variants = await allPages("variants/", (path) => request("GET", path));
  browserStore.write("variants", variants);
  return variants;
}

/**
 * Play waits for this, so it must not wait for a connection.
 * @returns {Promise<Variant[]>}
 */
export async function getVariants() {
  return browserStore.read("variants") ?? retrying(() => fetchVariants(), BRIEF);
}

/**
 * The default stands in for a name that is missing or unknown.
 * @param {string | null} [name]
 */
export async function getVariant(name) {
  const all = await getVariants();
  return all.find((each) => each.name === name) ?? all.find((each) => each.default) ?? all[0];
}

/**
 * A game's variant, which may be newer than the list that is kept.
 * @param {Game} game
 */
export async function variantOf({ variant }) {
  if (!(await getVariants()).some(({ name }) => name === variant)) await fetchVariants();
  return getVariant(variant);
}

/** A list that an earlier release kept has none. @param {Variant} variant */
export function difficultiesOf({ difficulties = [] }) {
  return difficulties;
}
