/** Reads from the API. A read changes nothing, so each is retried. */

import { request } from "./http.js";
import { retrying } from "./retry.js";

/** @param {string} path @param {AbortSignal} [signal] */
export function get(path, signal) {
  return retrying(() => request("GET", path), { signal });
}

/**
 * The path of a list's `next` or `previous`, whose host may be a proxy's.
 * @param {string} url
 */
export function pathOf(url) {
  return url.slice(url.indexOf("/api/v1/") + "/api/v1/".length);
}

/**
 * Every page of a list.
 * @param {string} path
 * @returns {Promise<any[]>}
 */
export async function getAll(path) {
  const page = await get(path);
  return page.next ? [...page.results, ...(await getAll(pathOf(page.next)))] : page.results;
}

/** @type {Variant[] | undefined} */
let variants;

export async function getVariants() {
  variants ??= await getAll("variants/");
  return variants;
}

/**
 * The default stands in for a name that is missing or unknown.
 * @param {string | null} [name]
 */
export async function getVariant(name) {
  const all = await getVariants();
  return all.find((each) => each.name === name) ?? all.find((each) => each.default) ?? all[0];
}
