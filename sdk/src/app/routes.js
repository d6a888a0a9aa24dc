/** Calls the routes that have no method of their own. */

import { hasCode } from "../api/errors.js";
import { pathOf } from "../api/paging.js";
import { BRIEF } from "../api/retry.js";
import { demand } from "./options.js";

/** @import { Client, Signal } from "../../types/surface.js" */
/** @import { App } from "./client.js" */

/**
 * @typedef {object} Call
 * @property {Record<string, unknown>} [path]
 * @property {Record<string, unknown>} [query]
 * @property {object} [body]
 * @property {string} [idempotencyKey]
 * @property {Signal} [signal]
 */

/** @param {App} app @returns {Pick<Client, "api" | "nextPage">} */
export function createRoutes({ parts }) {
  const { currentSession, ensurePlayer, keepUser, request, retrying } = parts;

  /** @param {string} method @param {string} address @param {Call} call */
  async function send(method, address, { body, idempotencyKey, signal: given }) {
    const signal = /** @type {AbortSignal | undefined} */ (given);
    const headers = idempotencyKey ? { "Idempotency-Key": idempotencyKey } : undefined;
    const once = () => request(method, address, body, { headers, signal });
    const isSafeToRepeat = method === "GET" || method === "PUT" || idempotencyKey;
    const attempt = isSafeToRepeat ? () => retrying(once, BRIEF, signal) : once;
    const hadPlayer = currentSession() !== null;
    try {
      return await attempt();
    } catch (error) {
      if (hadPlayer || !hasCode(error, "not_authenticated")) throw error;
      await retrying(ensurePlayer, BRIEF, signal);
      return attempt();
    }
  }

  /** @param {string} method @param {string} template @param {Call} [call] */
  async function api(method, template, call = {}) {
    const answer = await send(method, addressOf(template, call), call);
    if (template === "me/") keepUser(answer);
    return answer;
  }

  return {
    api: /** @type {Client["api"]} */ (api),
    nextPage: async ({ next }) => next && send("GET", pathOf(next), {}),
  };
}

/**
 * Fills in a path such as `cups/{code}/`, and adds the query.
 * @param {string} template @param {Call} call
 */
export function addressOf(template, { path = {}, query = {} }) {
  demand(/^[a-z]/.test(template), 'A path starts after /api/v1/, as "me/stats/" does.');
  const filled = template.replace(/{(\w+)}/g, (_, name) => {
    const text = String(path[name] ?? "");
    // An empty value, or one of dots alone, would lead to another route.
    demand(!/^\.{0,2}$/.test(text), `${template} needs a value for \`path.${name}\`.`);
    return encodeURIComponent(text);
  });
  const pairs = Object.entries(query)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);
  return pairs.length ? `${filled}?${pairs.join("&")}` : filled;
}
