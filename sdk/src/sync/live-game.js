/** One tab's view of a saved game. A move shows at once, and is saved before it is sent. */

import { hasCode, isTransient } from "../api/errors.js";
import { BRIEF } from "../api/retry.js";
import { Emitter } from "../emitter.js";
import { nextBatch } from "./batch.js";
import { Clock } from "./clock.js";
import { timeLeft } from "./deadline.js";
import { exchange } from "./exchange.js";
import { stateOf } from "./state.js";

/** @import { Action, Game, Hint, Schemas } from "../../types/names.js" */
/** @import { Server } from "./server.js" */
/** @import { Copy, SavedGame } from "./saved-game.js" */

/**
 * Fires "change" when the game may have changed, "work" when this tab has something to send,
 * "overtaken" when play made here was dropped because the game went on elsewhere, and "error" when
 * the server refuses a request.
 * @extends {Emitter<{change: void, work: void, overtaken: void, error: unknown}>}
 */
export class LiveGame extends Emitter {
  clock = new Clock();
  #server;
  #saved;
  #state;
  #watched = false;
  #justLeft = false;
  #stale = false;
  #refused = false;
  #isForgotten = false;
  /** @type {Promise<void> | null} */
  #exchanging = null;

  /** @param {Server} server @param {SavedGame} saved @param {Copy} copy */
  constructor(server, saved, copy) {
    super();
    this.#server = server;
    this.#saved = saved;
    this.key = saved.key;
    this.variant = copy.variant;
    this.#state = stateOf(copy, saved, server.serverNow());
    this.#setClock();
  }

  get copy() {
    return this.#state.copy;
  }

  get position() {
    return this.#state.position;
  }

  /**
   * The game as the server will show it once it has all the unsent play.
   * @returns {Game}
   */
  get game() {
    const { status, ending, moves, placed } = this.position;
    const played = { moves, cards_placed: placed, elapsed_ms: this.clock.ms };
    return { ...this.copy.game, ...played, status, end_reason: ending };
  }

  /** The saved log, followed by the play that is not yet sent. */
  get steps() {
    return [...this.copy.log, ...this.#state.pending];
  }

  get isActive() {
    return this.position.status === "active";
  }

  get race() {
    return this.#state.race;
  }

  /** The milliseconds until the deadline, or null if there is none or the server has ended the game. */
  get timeLeft() {
    return timeLeft(this.copy.game, this.#server.serverNow());
  }

  get hasUnsentPlay() {
    return this.#state.pending.length > 0;
  }

  /** How many actions made here were dropped as too late. The next action resets it. */
  get lost() {
    return this.#state.lost;
  }

  get lastPlayedAt() {
    return this.#state.unsent?.at ?? Date.parse(this.copy.game.started_at);
  }

  /** Whether the game is still saved, and belongs to the current player or to nobody yet. */
  get isOurs() {
    return !this.#isForgotten && [null, this.#server.playerId()].includes(this.copy.player);
  }

  get hasWork() {
    if (this.#refused || !this.isOurs) return false;
    return this.#stale || this.#state.isBehind || this.#batch().length > 0;
  }

  /**
   * @param {Action} action one that `position` allows
   * @returns {boolean} false if another tab has changed that position, or the time is up
   */
  play(action) {
    const seen = this.#state.fingerprint;
    this.#read();
    const { copy, pending, fingerprint, isBehind, position } = this.#state;
    const stands = fingerprint === seen && !isBehind && this.isOurs && !position.outOfTime;
    if (stands) {
      const actions = [...pending, { ...action, elapsed_ms: this.clock.ms }];
      this.#saved.unsent = { version: copy.game.version, actions, at: this.#server.serverNow() };
    }
    this.#refused = false;
    this.#changed();
    return stands;
  }

  /**
   * Sets whether the board is in view. The clock runs only while it is.
   * @param {boolean} watched
   */
  watch(watched) {
    if (watched === this.#watched) return;
    this.saveClock();
    this.#watched = watched;
    this.#justLeft = !watched;
    this.#read();
    // The page may close before the current request is answered, so send again with `keepalive`.
    // The server skips actions that it already has.
    if (!watched && this.#exchanging && this.hasWork) this.#exchangeOnce().catch(() => {});
    this.#changed();
  }

  /**
   * Saves the clock. Call this often, since after a crash the clock resumes from the saved value.
   */
  saveClock() {
    if (this.#watched && this.isActive) this.#saved.clock = this.clock.ms;
  }

  /** @param {Schemas["Race"]} race one that has just arrived */
  keepRace({ opponents: [opponent], cards_placed: best, not_counted: notCounted }) {
    if (this.isOurs) this.#saved.race = { opponent, best, notCounted };
    this.reread();
  }

  /** Shows what another tab has saved. */
  reread() {
    this.#read();
    this.emit("change");
  }

  /**
   * Fetches the game again, in case it was played on another device.
   * @param {Game} [known] a game from the server. After a restore it may be active again.
   */
  refresh(known = this.copy.game) {
    this.#stale = !this.copy.local && [known.status, this.copy.game.status].includes("active");
    this.retry();
  }

  /** Sends again what the server has refused. */
  retry() {
    this.#refused = false;
    this.#changed();
  }

  /** Makes the next request, or awaits the current one. Rejects only if a retry could succeed. */
  exchange() {
    this.#exchanging ??= this.#exchangeOnce().finally(() => {
      this.#exchanging = null;
    });
    return this.#exchanging;
  }

  /** Makes all of this game's requests now. Rejects only if a retry could succeed. */
  async deliver() {
    while (this.hasWork) await this.exchange();
  }

  /** @returns {Promise<Hint | null>} null if the board changed before the hint came */
  async hint() {
    const asked = this.#state.fingerprint;
    const isWanted = () =>
      this.#watched && this.position.playable && this.#state.fingerprint === asked;
    const ask = async () => {
      await this.deliver();
      if (!isWanted() || this.#refused) return null;
      const { id, version } = this.copy.game;
      return this.#server.request("POST", `games/${id}/hint/`, { version }, { seconds: 10 });
    };
    try {
      /** @type {Hint | null} */
      const hint = await this.#server.retrying(ask, BRIEF);
      const { copy } = this.#saved;
      if (hint && copy?.game.version === hint.game.version) {
        this.#saved.copy = { ...copy, game: hint.game };
      }
      this.reread();
      return isWanted() ? hint : null;
    } catch (error) {
      this.refresh(); // The server may have counted the hint, or the game may have changed.
      if (!hasCode(error, "version_conflict")) throw error;
      return this.hint();
    }
  }

  async #exchangeOnce() {
    this.#read();
    if (!this.hasWork) return this.reread();
    const wasStale = this.#stale;
    this.#stale = false;
    try {
      const takenBack = await this.#send();
      if (takenBack) this.#report(takenBack);
    } catch (error) {
      this.#stale ||= wasStale;
      if (isTransient(error)) throw error;
      this.#refused = true;
      this.#report(error);
    }
    this.#changed();
  }

  #send() {
    return exchange(this.#server, this.#saved, this.copy, this.#batch(), !this.#watched);
  }

  #batch() {
    const table = { watched: this.#watched, justLeft: this.#justLeft, ms: this.clock.ms };
    return nextBatch(this.copy, this.#state.pending, { ...table, ended: !this.isActive });
  }

  #read() {
    const { copy } = this.#saved;
    const before = this.#state;
    this.#isForgotten = !copy;
    if (copy) this.#state = stateOf(copy, this.#saved, this.#server.serverNow());
    if (this.copy.game.paused && !this.hasUnsentPlay) this.#justLeft = false;
    this.#setClock();
    if (this.lost > before.lost) this.emit("overtaken");
  }

  /**
   * The server's clock is not used while playing: it keeps running if a tab dies without a pause.
   */
  #setClock() {
    const { copy, pending } = this.#state;
    const lastAction = (pending.at(-1) ?? copy.log.at(-1))?.elapsed_ms ?? 0;
    // The clock stands during a redeal that only the server can make, since no card can move.
    const { shuffling, outOfTime } = this.position;
    this.clock.run(this.#watched && this.isActive && !shuffling && !outOfTime);
    if (this.isActive) this.clock.catchUp(Math.max(lastAction, this.#saved.clock));
    else this.clock.ms = this.hasUnsentPlay ? lastAction : copy.game.elapsed_ms;
  }

  #changed() {
    this.reread();
    if (this.hasWork) this.emit("work");
  }

  /** @param {unknown} error */
  #report(error) {
    this.emit("error", error);
  }
}
