/** A browser whose tabs run the real `sync/`, on a network that the test works by hand. */

import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { ApiError, isTransient } from "../../../sdk/src/api/errors.js";
import { Library } from "../../../sdk/src/sync/library.js";
import { Store } from "../../../web/js/storage.js";
import { VARIANTS } from "./vectors.js";

/** Like Web Storage, it has its items as its own keys. */
class Area {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

export function newStore() {
  const area = new Area();
  return new Store(() => area);
}

export class Browser {
  player = 1;
  tabs = [];
  /** The requests under way. */
  requests = [];
  /** The retries that wait for their time. */
  waiting = [];

  constructor(service, store = newStore()) {
    this.service = service;
    this.store = store;
  }

  openTab(tabStore = newStore()) {
    const tab = { tabStore, errors: [] };
    tab.games = new Library(this.#serverFor(tab), this.store, tabStore);
    tab.games.on("open", (live) => {
      live.on("error", (error) => tab.errors.push(error.problem?.code ?? error.message));
    });
    this.tabs.push(tab);
    tab.games.send();
    return tab;
  }

  /** Its requests may still arrive, but it hears no answer. */
  crash(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
  }

  /** Has the service handle a request. The tab does not hear of that until `reply`. */
  arrive(request) {
    try {
      request.outcome ??= { answer: this.service.answer(...request.sent) };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      request.outcome = { error };
    }
  }

  /** Ends a request, with an error in place of its outcome if one is given. */
  async reply(request, error) {
    if (!error) this.arrive(request);
    this.requests = this.requests.filter((other) => other !== request);
    if (this.tabs.includes(request.tab)) request.end(error ? { error } : request.outcome);
    await setImmediate();
  }

  async retry() {
    for (const { tab, resolve } of this.waiting.splice(0)) if (this.tabs.includes(tab)) resolve();
    await setImmediate();
  }

  /** A good network until nothing is left to send. */
  async settle() {
    for (let turn = 0; turn < 1000; turn++) {
      await this.retry();
      if (!this.requests.length) return;
      await this.reply(this.requests[0]);
    }
    throw new Error("The tabs never stop sending.");
  }

  #serverFor(tab) {
    return {
      randomKey: randomUUID,
      serverNow: () => Date.now(),
      playerId: () => this.player,
      ensurePlayer: async () => {
        this.player ??= 1;
      },
      variantOf: async ({ variant }) => VARIANTS[variant],
      request: (...sent) =>
        new Promise((resolve, reject) => {
          const end = ({ answer, error }) => (error ? reject(error) : resolve(answer));
          this.requests.push({ tab, sent: structuredClone(sent), end });
        }),
      retryNow: () => {},
      retrying: async (attempt) => {
        for (;;) {
          try {
            return await attempt();
          } catch (error) {
            if (!isTransient(error)) throw error;
            await new Promise((resolve) => this.waiting.push({ tab, resolve }));
          }
        }
      },
    };
  }
}
