import { ENDLESS } from "../api/retry.js";

/** @import { Server } from "./server.js" */
/** @import { LiveGame } from "./live-game.js" */

/** Sends the pending requests of a list of games, one at a time and in the list's order. */
export class Outbox {
  #server;
  #games;
  #isSending = false;

  /** @param {Server} server @param {() => LiveGame[]} games */
  constructor(server, games) {
    this.#server = server;
    this.#games = games;
  }

  /** Sends everything now, or rejects with the first error that a retry could get past. */
  async flush() {
    for (let live = this.#next(); live; live = this.#next()) await live.exchange();
  }

  /** Sends everything, however long that takes. */
  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      while (this.#next()) await this.#server.retrying(() => this.flush(), ENDLESS);
    } finally {
      this.#isSending = false;
    }
  }

  #next() {
    return this.#games().find(({ hasWork }) => hasWork);
  }
}
