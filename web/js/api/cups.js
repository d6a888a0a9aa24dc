/** The requests about a cup. Each is safe to repeat. */

import { hasCode, isTransient } from "../../../sdk/src/api/errors.js";
import { BRIEF } from "../../../sdk/src/api/retry.js";
import { Failure } from "../../../sdk/src/failure.js";
import { ensurePlayer, randomKey, request, retrying } from "../client.js";
import { tabStore } from "../storage.js";
import { explain } from "../ui/error-words.js";

/**
 * @typedef {Omit<Schemas["NewCup"], "variant" | "closes_at"> &
 *   {variant?: string, hours?: number}} Plan
 */

const HOUR_MS = 3_600_000;
/** How long an unanswered request is reused. Its closing time is fixed, so it gets out of date. */
const KEPT_MS = 300_000;

/** @param {string} code */
export function cupPath(code) {
  return `cups/${encodeURIComponent(code)}/`;
}

/**
 * Creates a cup. The request and its idempotency key are stored until they are answered, so asking
 * again after a lost answer returns the same cup.
 * @param {Plan} plan
 */
export async function createCup(plan) {
  const asked = JSON.stringify(plan);
  const unanswered = tabStore.read("cup");
  const isRepeat = unanswered?.asked === asked && Date.now() - unanswered.at < KEPT_MS;
  const { key, body, at } = isRepeat
    ? unanswered
    : { key: randomKey(), body: bodyOf(plan), at: Date.now() };
  tabStore.write("cup", { asked, key, body, at });
  try {
    const cup = await send("POST", "cups/", body, { "Idempotency-Key": key });
    tabStore.write("cup", null);
    return cup;
  } catch (error) {
    if (!isTransient(error)) tabStore.write("cup", null);
    if (hasCode(error, "forbidden")) explain(error);
    throw error;
  }
}

/** @param {Plan} plan */
function bodyOf({ hours, ...fields }) {
  const start = Math.max(Date.now(), fields.opens_at ? Date.parse(fields.opens_at) : 0);
  return { ...fields, closes_at: hours && new Date(start + hours * HOUR_MS).toISOString() };
}

/** @param {Cup} cup @param {object} changes some of the fields of a new cup */
export function changeCup({ code }, changes) {
  return send("PATCH", cupPath(code), changes).catch(explainToOwner);
}

/**
 * Deletes a cup. A 404 counts as success, since an earlier attempt may have deleted it.
 * @param {Cup} cup
 */
export async function deleteCup({ code }) {
  await send("DELETE", cupPath(code)).catch(
    (error) => hasCode(error, "not_found") || explainToOwner(error),
  );
}

/** @param {unknown} error @returns {never} */
function explainToOwner(error) {
  if (hasCode(error, "deal_seen"))
    throw new Failure(
      "A player has started a deal, so this cup can no longer be changed or deleted.",
    );
  if (hasCode(error, "forbidden")) explain(error);
  throw error;
}

/** @param {Cup} cup */
export async function joinCup({ code }) {
  await retrying(ensurePlayer, BRIEF);
  return send("POST", `${cupPath(code)}join/`).catch(explain);
}

/** @param {Cup} cup @param {User["id"] | null} player */
export async function removeFromCup({ code }, player) {
  await send("DELETE", `${cupPath(code)}players/${player}/`).catch(explain);
}

/** @param {Cup} cup @param {User["id"]} player */
export async function inviteToCup({ code }, player) {
  await send("PUT", `${cupPath(code)}invitations/${player}/`).catch(explain);
}

/**
 * Returns whether the cup's rematch has closed, or is full without the player. If the server cannot
 * be asked, the answer is false.
 * @param {Cup} cup
 */
export async function isRematchMissed({ rematch }) {
  /** @type {Cup | null} */
  const next = rematch ? await request("GET", cupPath(rematch)).catch(() => null) : null;
  if (!next) return false;
  return next.status === "closed" || (!next.joined && next.players >= next.max_players);
}

/** Makes the cup's rematch, or joins the one that another player has made. @param {Cup} cup */
export function joinRematch({ code }) {
  return send("POST", `${cupPath(code)}rematch/`).catch(explain);
}

/**
 * @param {string} method @param {string} path @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<Cup>}
 */
function send(method, path, body, headers) {
  return retrying(() => request(method, path, body, { headers, seconds: 15 }), BRIEF);
}
