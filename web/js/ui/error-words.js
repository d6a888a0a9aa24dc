/** Words errors for players. Most of the API's own messages are written for programmers. */

import { ApiError, hasCode } from "../../../sdk/src/api/errors.js";
import { Failure } from "../../../sdk/src/failure.js";

export const SIGNED_OUT = "This device was signed out. Sign in again, or play on as a guest.";
const UNREACHABLE = "The server cannot be reached. Please try again.";
const BUSY = "The server is busy. Please try again in a moment.";
const REFUSED = "The server refused that request.";
const NOT_PLAYED = "The server did not accept your last move, so it was taken back.";

/** @type {Record<string, string>} */
const MESSAGES = {
  action_limit: "This game is too long to go on. It can only be given up.",
  bad_credentials: "The username or the password is wrong.",
  cup_closed: "That cup has closed.",
  cup_full: "That cup is full.",
  cup_not_open: "That cup has not opened yet.",
  daily_closed: "That day is over, so its daily can no longer be started.",
  deal_seen: "A player who has seen a deal stays in the cup.",
  forbidden: "Your account cannot do that.",
  game_active: "That game is still being played.",
  game_over: "That game is over.",
  identity_in_use: "That sign-in belongs to another player's account.",
  illegal_move: NOT_PLAYED,
  last_credential: "That is your only way to sign in. Set a password first.",
  no_redeals_left: NOT_PLAYED,
  not_authenticated: SIGNED_OUT,
  not_confirmed: "That sign-in is too old, or is not this account's. Close this and start again.",
  not_found: "That was not found. It may be private or gone, or the link may be incomplete.",
  nothing_to_undo: NOT_PLAYED,
  provider_linked: "You have linked another account from there. Unlink that one first.",
  server_error: "The server had a fault. Please try again.",
  unavailable: BUSY,
  unplayable_deal: "No card can move in that deal. Try another.",
  wrong_password: "The password is wrong.",
};

/** These codes have several causes, so the server's `detail` is shown. */
const DETAILED = ["not_yet_available", "username_taken"];

/** @param {Failure} error */
export function failureWords(error) {
  return error instanceof ApiError ? (ownWords(error) ?? generalWords(error)) : error.message;
}

/**
 * Returns the errors to show beside a form's fields.
 * @param {unknown} error
 * @returns {{field: string, message: string}[]}
 */
export function fieldErrorsOf(error) {
  if (!(error instanceof ApiError)) return [];
  if (error.code === "username_taken") return [{ field: "username", message: failureWords(error) }];
  return error.problem.errors ?? [];
}

/** @param {ApiError} error */
function ownWords({ problem: { code = "", detail, errors, until, reason } }) {
  if (code === "invalid") return errors?.map(faultWords).join(" ") || detail;
  if (code === "suspended" && until) return suspensionWords({ until, reason });
  return DETAILED.includes(code) ? detail : MESSAGES[code];
}

/** @param {{field: string, message: string}} fault */
function faultWords({ field, message }) {
  return field ? `“${field.replaceAll("_", " ")}” is not valid. ${message}` : message;
}

/** @param {ApiError} error */
function generalWords({ isConnectionLost, isTransient, retryAfter }) {
  if (isConnectionLost) return UNREACHABLE;
  if (!isTransient) return REFUSED;
  if (retryAfter < 60) return BUSY;
  return `Too many requests. Please try again in ${waitName(retryAfter)}.`;
}

/**
 * Rethrows a `forbidden` or `invalid` error with the server's own message, and any other error as
 * it is. Use it where no form field can show the cause.
 * @param {unknown} error
 * @returns {never}
 */
export function explain(error) {
  if (!hasCode(error, "forbidden") && !hasCode(error, "invalid")) throw error;
  const { errors, detail } = /** @type {ApiError} */ (error).problem;
  throw new Failure(errors?.[0]?.message ?? detail);
}

/** @param {{until: string, reason?: string | null}} suspension */
export function suspensionWords({ until, reason }) {
  const end = new Date(until).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return `This account is suspended until ${end}.${reason ? ` Reason: ${reason}` : ""}`;
}

/** @param {number} seconds */
export function waitName(seconds) {
  const [unit, length] = seconds > 5400 ? ["hour", 3600] : ["minute", 60];
  const words = new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay: "long" });
  return words.format(Math.ceil(seconds / length));
}
