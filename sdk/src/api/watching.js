/** Long polling: the server holds each request until the resource changes or the wait ends. */

import { ApiError } from "./errors.js";
import { backoff, ENDLESS, UNTIL_CONNECTED } from "./retry.js";

/** @import { Inbox, Schemas } from "../../types/names.js" */
/** @import { Http } from "./http.js" */
/** @import { Retries } from "./retry.js" */

const HELD_SECONDS = 25;
const INBOX_REST_SECONDS = 1;
const LONGEST_BACKOFF_SECONDS = 60;

/**
 * @template T
 * @typedef {object} Watcher
 * @property {(body: T) => void} show is given the first answer, and each change
 * @property {(body: T) => number} rest the seconds from an answer to the next request
 * @property {(error: unknown) => void} fail is told of a refusal, which ends the watch
 */

/**
 * @typedef {object} WatchPlatform
 * @property {(signal: AbortSignal) => Promise<void>} [untilInView] waits while the app is hidden
 */

/** @param {WatchPlatform} platform @param {Http & Retries} parts */
export function createWatches({ untilInView = async () => {} }, { answerTo, retrying, wait }) {
  /**
   * Resolves once the first answer is shown, and goes on until the signal aborts.
   * @template T
   * @param {string} path @param {Watcher<T>} watcher @param {AbortSignal} signal
   */
  async function watch(path, { show, rest, fail }, signal) {
    let last = await retrying(() => askForChange(path, null, signal), UNTIL_CONNECTED, signal);
    show(last.body);
    const askInView = () => untilInView(signal).then(() => askForChange(path, last.etag, signal));
    const follow = async () => {
      for (;;) {
        await wait(rest(last.body), signal);
        const answer = await retrying(askInView, ENDLESS, signal);
        if (!answer.body) continue;
        last = answer;
        show(last.body);
      }
    };
    follow().catch((error) => signal.aborted || fail(error));
  }

  /**
   * Watches a page of a cup's standings. A large cup changes all the time, so it is polled less.
   * @param {string} path
   * @param {Omit<Watcher<Schemas["CupStandings"]>, "rest">} watcher @param {AbortSignal} signal
   */
  function watchStandings(path, watcher, signal) {
    return watch(path, { ...watcher, rest: ({ total }) => Math.min(1 + total / 500, 20) }, signal);
  }

  /**
   * Gives `show` the newest notices and the unread count, and again after each change. It ends when the
   * signal aborts or the token is refused.
   *
   * The player did not ask for these requests, so their failures are not shown. A refused token
   * does not end the session either: that refusal can overtake the answer to deleting the account.
   * @param {(inbox: Inbox) => void} show @param {AbortSignal} signal
   */
  async function watchInbox(show, signal, limit = 1) {
    let [etag, failures] = [/** @type {string | null} */ (null), 0];
    while (!signal.aborted) {
      try {
        const answer = await askForChange(`me/inbox/?limit=${limit}`, etag, signal, {
          keepsSession: true,
        });
        failures = 0;
        if (answer.body) {
          etag = answer.etag;
          show(answer.body);
        }
        await wait(INBOX_REST_SECONDS, signal);
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof ApiError)) throw error;
        if (error.status === 401) return;
        await wait(error.retryAfter || backoff(++failures, LONGEST_BACKOFF_SECONDS), signal);
      }
    }
  }

  /**
   * Makes one request, and cancels it if the signal aborts. A held request would otherwise keep one
   * of a browser's six connections to the server.
   * @param {string} path @param {string | null} etag @param {AbortSignal} signal
   * @param {import("./http.js").Options} [options]
   */
  function askForChange(path, etag, signal, options) {
    const headers = etag ? { "If-None-Match": etag, Prefer: `wait=${HELD_SECONDS}` } : undefined;
    return answerTo("GET", path, undefined, {
      ...options,
      headers,
      signal,
      seconds: HELD_SECONDS + 10,
    });
  }

  return { watch, watchInbox, watchStandings };
}
