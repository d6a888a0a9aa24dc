/** All that `sync/` needs of the API. Its tests give it a simulated one. */

import { ensurePlayer } from "./accounts.js";
import { keptGuest } from "./guests.js";
import { request } from "./http.js";
import { retrying, retryNow } from "./retry.js";
import { playerId } from "./session.js";
import { variantOf } from "./variants.js";

export const server = { request, retrying, retryNow, playerId, ensurePlayer, variantOf };

/** @typedef {typeof server} Server */

const NOBODY = -1;

/**
 * The API as a guest who has signed in to an account. It is nobody once a merge has been asked
 * for, since a game that is then not found has moved, and is not gone.
 * @param {import("./guests.js").Guest} guest
 * @returns {Server}
 */
export function serverFor({ id, token }) {
  return {
    ...server,
    request: (method, path, body, options) => request(method, path, body, { ...options, token }),
    playerId: () => (keptGuest(id) && !keptGuest(id)?.into ? id : NOBODY),
  };
}
