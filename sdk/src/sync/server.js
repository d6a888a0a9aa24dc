/** @import { Accounts } from "../api/accounts.js" */
/** @import { Guest, Guests } from "../api/guests.js" */
/** @import { Http } from "../api/http.js" */
/** @import { Retries } from "../api/retry.js" */
/** @import { Sessions } from "../api/session.js" */
/** @import { Variants } from "../api/variants.js" */

/**
 * The part of the API that `sync/` uses. Its unit tests pass a simulated server instead.
 * @typedef {Pick<Accounts & Http & Retries & Sessions & Variants,
 *   "request" | "retrying" | "retryNow" | "serverNow" | "playerId" | "ensurePlayer" | "variantOf"> &
 *   {randomKey: () => string}} Server
 */

const NOBODY = -1;

/**
 * Returns a server that acts as a guest who is waiting to be merged.
 *
 * Once the merge has been requested, `playerId` matches no player. Otherwise a 404 for a merged
 * game would make `sync/` delete the saved copy.
 * @param {Server & Guests} server
 * @param {Guest} guest
 * @returns {Server}
 */
export function serverFor(server, { id, token }) {
  const { keptGuest, request } = server;
  return {
    ...server,
    request: (method, path, body, options) => request(method, path, body, { ...options, token }),
    playerId: () => (keptGuest(id) && !keptGuest(id)?.into ? id : NOBODY),
  };
}
