/** One request to the API, and what can go wrong with it. */

import { lapse, session } from "./session.js";

const NO_ANSWER = { code: "no_answer", detail: "The server cannot be reached. Please try again." };
const REFUSED = { code: "refused", detail: "The server refused that request." };

export class ApiError extends Error {
  /**
   * @param {number} status 0 if no readable answer came
   * @param {Partial<Schemas["Problem"]>} problem
   * @param {number} retryAfter in seconds; 0 if the server named no wait
   */
  constructor(status, problem, retryAfter = 0) {
    super(problem.detail);
    this.status = status;
    this.problem = problem;
    this.retryAfter = retryAfter;
  }

  get isTransient() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** @param {unknown} error @param {string} code @returns {error is ApiError} */
export function hasCode(error, code) {
  return error instanceof ApiError && error.problem.code === code;
}

/**
 * @param {string} method
 * @param {string} path under /api/v1/
 * @param {object} [body]
 * @param {{headers?: Record<string, string>, keepalive?: boolean, seconds?: number}} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, { headers, keepalive, seconds = 30 } = {}) {
  const token = session?.token;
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
  // A proxy's error page is not JSON. Its refusal is final, but its 5xx means a lost server.
  const isRefusal = response.status >= 400 && response.status < 500;
  const answer = await response.json().catch(isRefusal ? () => REFUSED : noAnswer);
  if (response.ok) return answer;
  if (token && answer.code === "not_authenticated") lapse(token);
  const retryAfter = Number(response.headers.get("Retry-After")) || 0;
  throw new ApiError(response.status, { ...NO_ANSWER, ...answer }, retryAfter);
}

/** @returns {never} */
function noAnswer() {
  throw new ApiError(0, NO_ANSWER);
}
