/** The variants, kept in the store so that the client opens with no network. */

import { upgradedVariant } from "../earlier-releases.js";
import { allPages } from "./paging.js";
import { BRIEF } from "./retry.js";

/** @import { Game, Variant } from "../../types/names.js" */
/** @import { Store } from "../store.js" */
/** @import { Http } from "./http.js" */
/** @import { Retries } from "./retry.js" */

/** @typedef {ReturnType<typeof createVariants>} Variants */

/** @param {Store} store @param {Http & Retries} parts */
export function createVariants(store, { request, retrying }) {
  /** @returns {Promise<Variant[]>} */
  async function fetchVariants() {
    const variants = await allPages("variants/", (path) => request("GET", path));
    store.write("variants", variants);
    return variants;
  }

  /**
   * Returns the stored variants, or else fetches them. It retries briefly, since play waits for it.
   * @returns {Promise<Variant[]>}
   */
  async function getVariants() {
    return store.read("variants")?.map(upgradedVariant) ?? retrying(() => fetchVariants(), BRIEF);
  }

  /**
   * Returns the named variant, or the default if the name is missing or unknown.
   * @param {string | null} [name]
   */
  async function getVariant(name) {
    const all = await getVariants();
    return all.find((each) => each.name === name) ?? all.find((each) => each.default) ?? all[0];
  }

  /**
   * Returns a game's variant, fetching the list again if the stored one lacks it.
   * @param {Game} game
   */
  async function variantOf({ variant }) {
    if (!(await getVariants()).some(({ name }) => name === variant)) await fetchVariants();
    return getVariant(variant);
  }

  return { fetchVariants, getVariant, getVariants, variantOf };
}

/** Variants that an earlier release stored have no `difficulties`. @param {Variant} variant */
export function difficultiesOf({ difficulties = [] }) {
  return difficulties;
}
