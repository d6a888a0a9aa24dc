/** What one player can do about another. */

import { Failure } from "../failure.js";
import { ensurePlayer } from "./accounts.js";
import { hasCode } from "./errors.js";
import { request } from "./http.js";

/** @param {string} username @param {boolean} follows */
export async function setFollowing(username, follows) {
  const path = `me/following/${encodeURIComponent(username)}/`;
  await request(follows ? "PUT" : "DELETE", path).catch(explain);
}

/** @param {User["id"]} id @param {boolean} blocked */
export async function setBlocked(id, blocked) {
  await ensurePlayer();
  await request(blocked ? "PUT" : "DELETE", `me/blocks/${id}/`).catch(explain);
}

/** @param {Schemas["ReportRequest"]} report */
export async function sendReport(report) {
  await ensurePlayer();
  await request("POST", "reports/", report).catch(explain);
}

/**
 * No field shows these refusals, and only the server knows their reasons.
 * @param {unknown} error
 */
function explain(error) {
  if (!hasCode(error, "forbidden") && !hasCode(error, "invalid")) throw error;
  const { errors, detail } = /** @type {import("./errors.js").ApiError} */ (error).problem;
  throw new Failure(errors?.[0]?.message ?? detail);
}
