/** All that `sync/` needs of the API. Its tests give it a simulated one. */

import { ensurePlayer } from "./accounts.js";
import { request } from "./http.js";
import { retrying, retryNow } from "./retry.js";
import { playerId } from "./session.js";
import { variantOf } from "./variants.js";

export const server = { request, retrying, retryNow, playerId, ensurePlayer, variantOf };

/** @typedef {typeof server} Server */
