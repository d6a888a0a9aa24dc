/** Puts together the parts of one device's client. The browser client uses them directly. */

import { createAccounts } from "./api/accounts.js";
import { createGuests } from "./api/guests.js";
import { createHttp } from "./api/http.js";
import { createRetries } from "./api/retry.js";
import { createSessions } from "./api/session.js";
import { createSpareDeals } from "./api/spare-deals.js";
import { createVariants } from "./api/variants.js";
import { createWatches } from "./api/watching.js";
import { keyFrom } from "./random.js";
import { createDealer } from "./sync/dealer.js";
import { Library } from "./sync/library.js";
import { createMerging } from "./sync/merging.js";
import { createOfflineDealer } from "./sync/offline-dealer.js";

/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Basics
 * @property {string} url of the site, with no slash at its end
 * @property {import("../types/surface.js").Fetch} fetch
 * @property {Store} store
 * @property {Store} tabStore for what one tab keeps to itself. An app passes `store` again.
 * @property {import("./random.js").RandomBytes} randomBytes
 * @property {AbortSignal} [closed] cancels every request
 */

/**
 * @param {Basics & import("./api/accounts.js").AccountPlatform &
 *   import("./api/watching.js").WatchPlatform} platform
 */
export function createParts(platform) {
  const { store, tabStore, randomBytes } = platform;
  const state = { ...createRetries(), ...createSessions(store) };
  const http = { ...state, ...createHttp(platform, state) };
  const stored = { ...http, ...createGuests(store, http), ...createVariants(store, http) };
  const api = {
    ...stored,
    ...createAccounts(platform, stored),
    ...createSpareDeals(store, stored),
    ...createWatches(platform, stored),
    randomKey: () => keyFrom(randomBytes),
  };
  const games = new Library(api, store, tabStore);
  api.sessionEvents.on("end", ({ player, ending }) => {
    if (ending !== "lapsed") games.forget(player, { keepUnsent: ending === "left" });
  });
  return {
    ...api,
    ...createDealer(api, games, tabStore),
    ...createMerging(api, games),
    ...createOfflineDealer(api, games),
    games,
  };
}
