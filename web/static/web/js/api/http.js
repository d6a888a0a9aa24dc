/** One request to the API. */

import { ApiError } from "./errors.js";
import { endSession, session, sessionEvents } from "./session.js";

/**
 * @param {string} method
 * @param {string} path under /api/v1/
 * @param {object} [body]
 * @param {{headers?: Record<string, string>, keepalive?: boolean, seconds?: number, token?: string}} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, options = {}) {
  const { headers, keepalive, seconds = 30, token = session?.token } = options;
  const response = await fetch(`/api/v1/${path}`, {
    method,
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
      ...headers,
    },
    body: body && JSON.stringify(body),
    cache: "no-store",
    keepalive,
    signal: AbortSignal.timeout(seconds * 1000),
  }).catch(noAnswer);
  if (response.status === 204) return null;
  if (response.ok) return response.json().catch(noAnswer);
  // A proxy's error page is not JSON. Its refusal is final, but its 5xx means a lost server.
  const problem = await response.json().catch(response.status < 500 ? () => ({}) : noAnswer);
  if (token && problem.code === "not_authenticated") endSession(token);
  if (token && problem.code === "suspended")
    sessionEvents.dispatchEvent(new CustomEvent("barred", { detail: problem }));
  throw new ApiError(response.status, problem, Number(response.headers.get("Retry-After")) || 0);
}

/** @returns {never} */
function noAnswer() {
  throw new ApiError(0);
}
