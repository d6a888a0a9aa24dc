/** The package's entry. docs/sdk.md is its manual, and types/surface.d.ts lists what it offers. */

import { createClient } from "./app/client.js";
import { loadStore } from "./app/loaded-store.js";
import { checked } from "./app/options.js";

export { ApiError } from "./api/errors.js";
export { Failure } from "./failure.js";

/** @typedef {import("../types/surface.js").AppStore} AppStore */
/** @typedef {import("../types/surface.js").Client} Client */
/** @typedef {import("../types/surface.js").ClientState} ClientState */
/** @typedef {import("../types/surface.js").ErrorCode} ErrorCode */
/** @typedef {import("../types/surface.js").Game} Game */
/** @typedef {import("../types/surface.js").GameRequest} GameRequest */
/** @typedef {import("../types/surface.js").GameState} GameState */
/** @typedef {import("../types/surface.js").Options} Options */
/** @typedef {import("../types/names.js").Schemas} Schemas */
/** @template State @typedef {import("../types/surface.js").Observable<State>} Observable */
/** @template Data @typedef {import("../types/surface.js").Watch<Data>} Watch */

/**
 * Reads the store, and returns a client that delivers whatever an earlier run left unsent. It does
 * not wait for the network.
 * @param {Options} options
 * @returns {Promise<Client>}
 */
export async function connect(options) {
  const settings = checked(options);
  return createClient(settings, await loadStore(settings.store, settings.report));
}
