/** Sends requests to the API. */

import { onAbort, throwIfAborted } from "../signals.js";
import { ApiError } from "./errors.js";
import { allPages } from "./paging.js";
import { UNTIL_CONNECTED } from "./retry.js";
import { createServerClock } from "./server-clock.js";

/** @import { Fetch } from "../../types/surface.js" */
/** @import { Store } from "../store.js" */
/** @import { Retries } from "./retry.js" */
/** @import { Sessions } from "./session.js" */

/**
 * @typedef {object} Options
 * @property {Record<string, string>} [headers]
 * @property {boolean} [keepalive]
 * @property {number} [seconds] how long the answer may take
 * @property {AbortSignal} [signal] cancels the request
 * @property {string} [token]
 * @property {boolean} [keepsSession] whether to stay signed in even if the token is refused
 */

/** @typedef {ReturnType<typeof createHttp>} Http */

/**
 * @param {{url: string, fetch: Fetch, store: Store, closed?: AbortSignal}} platform
 * @param {Sessions & Retries} parts
 */
export function createHttp({ url, fetch, store, closed }, parts) {
  const { currentSession, endSession, retrying, sessionEvents } = parts;
  /**
   * The requests under way. They share one listener, since Node warns of over ten on a signal.
   * @type {Set<AbortController>}
   */
  const lines = new Set();
  onAbort(closed, () => {
    for (const line of lines) line.abort();
  });
  const { serverNow, timeRequest } = createServerClock(store);

  /**
   * Sends one request, without retrying.
   * @param {string} method
   * @param {string} path under /api/v1/
   * @param {object} [body]
   * @param {Options} [options]
   * @returns {Promise<any>}
   */
  async function request(method, path, body, options) {
    return (await answerTo(method, path, body, options)).body;
  }

  /**
   * @param {string} method @param {string} path @param {object} [body] @param {Options} [options]
   * @returns {Promise<{body: any, etag: string | null}>} the body is null in a 204 or a 304
   */
  async function answerTo(method, path, body, options = {}) {
    const { headers, keepalive, seconds = 30, signal, token = currentSession()?.token } = options;
    // If the app is killed, the store must know of everything that the server may have received.
    if (store.saved) await store.saved();
    throwIfAborted(closed);
    const line = new AbortController();
    lines.add(line);
    const timer = setTimeout(() => line.abort(), seconds * 1000);
    const stopListening = onAbort(signal, () => line.abort());
    const correctClock = timeRequest();
    try {
      const response = await fetch(`${url}/api/v1/${path}`, {
        method,
        headers: {
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(body && { "Content-Type": "application/json" }),
          ...headers,
        },
        body: body && JSON.stringify(body),
        keepalive,
        signal: line.signal,
      }).catch(noAnswer);
      if (response.ok) correctClock(response.headers);
      return await read(response, token, options);
    } finally {
      clearTimeout(timer);
      stopListening();
      lines.delete(line);
      throwIfAborted(signal);
      throwIfAborted(closed);
    }
  }

  /**
   * @param {Awaited<ReturnType<Fetch>>} response
   * @param {string | undefined} token @param {Options} options
   */
  async function read(response, token, { keepsSession }) {
    const { status, headers } = response;
    const etag = headers.get("ETag");
    if ([204, 304].includes(status)) return { body: null, etag };
    if (response.ok) return { body: await response.json().catch(noAnswer), etag };
    // A proxy's error page is not JSON. Its 4xx counts as a refusal, and its 5xx as no answer.
    /** @type {any} */
    const problem = await response.json().catch(status < 500 ? () => ({}) : noAnswer);
    if (token && problem.code === "not_authenticated" && !keepsSession) endSession(token);
    if (token && problem.code === "suspended") sessionEvents.emit("barred", problem);
    throw new ApiError(status, problem, Number(headers.get("Retry-After")) || 0);
  }

  /**
   * Sends a GET, and retries it until the server can be reached.
   * @param {string} path @param {AbortSignal} [signal]
   */
  function get(path, signal) {
    return retrying(() => request("GET", path), UNTIL_CONNECTED, signal);
  }

  /** @param {string} path of a list @param {AbortSignal} [signal] */
  function getAll(path, signal) {
    return allPages(path, (page) => get(page, signal));
  }

  return { answerTo, get, getAll, request, serverNow };
}

/** @returns {never} */
function noAnswer() {
  throw new ApiError(0);
}
