/** A phone for tests: a store in memory, and a network that can be cut. */

import { randomBytes } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { connect } from "../../../sdk/src/index.js";

/** It has AsyncStorage's methods. `beforeWrite` can delay a write, or make it fail. */
export class MemoryStore {
  writes = [];
  beforeWrite = () => setImmediate();

  constructor(writes = []) {
    this.writes = [...writes];
  }

  get items() {
    return new Map([...new Map(this.writes)].filter(([, text]) => text !== null));
  }

  async getAllKeys() {
    return [...this.items.keys()];
  }

  async getItem(key) {
    return this.items.get(key) ?? null;
  }

  async setItem(key, text) {
    await this.beforeWrite(key);
    this.writes.push([key, text]);
  }

  removeItem(key) {
    return this.setItem(key, null);
  }
}

export class Device {
  errors = [];
  requests = [];
  /** Is given a request such as "POST games/", and returns "request" or "answer" to lose that. */
  loses = () => null;
  /** Is given a request when the server has answered it. The answer waits for what this returns. */
  delays = () => null;

  /** With no `url`, the device never has a network. Its clients are closed when the test ends. */
  constructor(context, url, store = new MemoryStore()) {
    Object.assign(this, { context, url, store });
  }

  goOffline() {
    this.loses = () => "request";
  }

  goOnline() {
    this.loses = () => null;
  }

  /** Resolves once the server has answered such a request, with a function that lets the answer in. */
  holdAnswerTo(start) {
    return new Promise((resolve) => {
      this.delays = (request) => {
        if (!request.startsWith(start)) return null;
        this.delays = () => null;
        return new Promise(resolve);
      };
    });
  }

  async connect(options) {
    const client = await connect({
      url: this.url ?? "http://127.0.0.1",
      fetch: (url, init) => this.#fetch(url, init),
      store: this.store,
      randomBytes,
      onError: (error) => this.errors.push(error.code),
      ...options,
    });
    this.context.after(() => client.close().catch(() => {}));
    return client;
  }

  async #fetch(url, init) {
    const request = `${init.method} ${url.split("/api/v1/")[1]}`;
    const lost = this.url ? this.loses(request) : "request";
    this.requests.push(request);
    const response = lost !== "request" && (await fetch(url, init));
    if (lost) throw new TypeError("Network request failed");
    await this.delays(request);
    return response;
  }
}

/** Resolves with the first state that passes the test. */
export function until(observable, passes) {
  return new Promise((resolve) => {
    const check = () => {
      if (!passes(observable.state)) return;
      unsubscribe();
      resolve(observable.state);
    };
    const unsubscribe = observable.subscribe(check);
    check();
  });
}

export function playFirstMove(game) {
  if (!game.move(game.state.legalMoves[0])) throw new Error("The move was not made.");
}
