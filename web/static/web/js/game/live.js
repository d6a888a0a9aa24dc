/** A game being played: actions show at once, and a queue delivers each exactly once. */

import { ApiError, hasCode, request } from "../api/http.js";
import { get, getAll, getVariant } from "../api/reading.js";
import { retrying } from "../api/retry.js";
import { Clock } from "./clock.js";
import { predict } from "./position.js";
import { rebase } from "./rebase.js";
import { keepUnsent, takeUnsent } from "./unsent.js";

/** Browsers let at most 64 KiB of requests outlive their page. */
const LARGEST_BATCH = 200;

/** Fires "change", "overtaken" if it was played elsewhere, and "error" for a refusal. */
export class LiveGame extends EventTarget {
  clock = new Clock();
  /**
   * Applies on top of `game.version`.
   * @type {Action[]}
   */
  #pending = [];
  /** @type {Promise<void> | null} */
  #delivery = null;
  #log;
  #watched = false;
  #stale = false;
  #closed = new AbortController();

  /** @param {Game} listed */
  static async open(listed) {
    const unsent = takeUnsent(listed.id);
    /** @type {Game} */
    const game = unsent ? await get(`games/${listed.id}/`) : listed;
    const [variant, log] = await Promise.all([getVariant(game.variant), logOf(game)]);
    const live = new LiveGame(variant, game, log);
    if (unsent) live.#rebase(unsent.actions, unsent.version);
    live.clock.ms = live.#pending.at(-1)?.elapsed_ms ?? game.elapsed_ms;
    live.#changed();
    return live;
  }

  /** @param {Variant} variant @param {Game} game @param {Step[]} log */
  constructor(variant, game, log) {
    super();
    this.variant = variant;
    /** As the server last showed it. */
    this.game = game;
    this.#log = log;
    this.position = predict(variant, game, log, []);
  }

  /** @param {Action} action one that `position` allows */
  play(action) {
    if (this.position.paused && action.type !== "abandon") this.#queue({ type: "resume" });
    this.#queue(action);
    this.#changed();
  }

  /**
   * The clock runs only while the board is in view.
   * @param {boolean} watched
   */
  watch(watched) {
    if (watched === this.#watched) return;
    this.#watched = watched;
    this.#queueClockAction();
    // The page may be gone before the request under way is answered. Sending twice is safe.
    if (!watched && this.#delivery && this.#pending.length) this.#post().catch(() => {});
    this.#changed();
  }

  /** Looks for play on another device. */
  refresh() {
    this.#stale = this.game.status === "active";
    this.#changed();
  }

  /** Resolves once nothing is left to send. */
  async settled() {
    while (this.#delivery) await this.#delivery;
  }

  /** Stops sending. What is unsent stays stored for the player's return. */
  close() {
    this.#closed.abort();
  }

  /** @returns {Promise<Hint | null>} null if the board changed before the hint came */
  async hint() {
    const asked = String(this.position.board);
    const isWanted = () => {
      const { playable, paused, board } = this.position;
      return playable && !paused && String(board) === asked;
    };
    try {
      /** @type {Hint | null} */
      const hint = await retrying(async () => {
        await this.settled();
        const { id, version } = this.game;
        return isWanted() ? request("POST", `games/${id}/hint/`, { version }) : null;
      });
      if (hint?.game.version === this.game.version) this.game = hint.game;
      this.#changed();
      return isWanted() ? hint : null;
    } catch (error) {
      if (!hasCode(error, "version_conflict")) throw error;
      this.refresh();
      await this.settled();
      return isWanted() ? this.hint() : null;
    }
  }

  /** @param {Action} action */
  #queue(action) {
    this.#pending.push({ ...action, elapsed_ms: this.clock.ms });
  }

  #queueClockAction() {
    const { status, paused } = this.#predict();
    if (status === "active" && paused === this.#watched) {
      this.#queue({ type: paused ? "resume" : "pause" });
    }
  }

  #predict() {
    return predict(this.variant, this.game, this.#log, this.#pending);
  }

  #changed() {
    if (this.#closed.signal.aborted) return;
    this.position = this.#predict();
    this.clock.run(this.#watched && this.position.status === "active");
    if (this.game.status !== "active") this.clock.ms = this.game.elapsed_ms;
    keepUnsent(this.game, this.#pending);
    if (this.#pending.length || this.#stale) this.#delivery ??= this.#deliver();
    this.dispatchEvent(new Event("change"));
  }

  async #deliver() {
    try {
      while (this.#pending.length || this.#stale) {
        await retrying(() => this.#exchange(), { signal: this.#closed.signal, forever: true });
        this.#changed();
      }
    } catch (error) {
      if (!this.#closed.signal.aborted) this.dispatchEvent(new ErrorEvent("error", { error }));
    } finally {
      this.#delivery = null;
    }
  }

  async #exchange() {
    const { id, version } = this.game;
    const sent = Math.min(this.#pending.length, LARGEST_BATCH);
    this.#stale = false;
    try {
      /** @type {Game} */
      const game = await (sent ? this.#post() : request("GET", `games/${id}/`));
      if (game.version !== version + sent) return await this.#catchUp(game);
      this.#log.push(...this.#pending.splice(0, sent));
      this.game = game;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const { game, index } = error.problem;
      if (game && game.version !== version) return this.#catchUp(game);
      if (index === undefined) throw error;
      // A batch is all or none, so the actions before the refused one are sent again.
      this.#pending.length = index;
      this.dispatchEvent(new ErrorEvent("error", { error }));
    }
  }

  #post() {
    const { id, version } = this.game;
    const body = { version, actions: this.#pending.slice(0, LARGEST_BATCH) };
    const options = { keepalive: !this.#watched, seconds: 10 };
    return request("POST", `games/${id}/actions/`, body, options);
  }

  /** @param {Game} game one whose log is not the expected one */
  async #catchUp(game) {
    const { version } = this.game;
    this.#log = await logOf(game);
    this.game = game;
    const elsewhere = this.#rebase(this.#pending, version);
    if (elsewhere === "nothing") return;
    if (!this.#pending.length) this.clock.ms = Math.max(this.clock.ms, game.elapsed_ms);
    // A hidden tab with nothing to send leaves the clock to the one that is playing.
    if (this.#watched || this.#pending.length) this.#queueClockAction();
    if (elsewhere === "play") this.dispatchEvent(new Event("overtaken"));
  }

  /** @param {Action[]} actions @param {number} version the one that they were made on */
  #rebase(actions, version) {
    const { kept, elsewhere } = rebase(actions, this.#log.slice(version));
    const applies = this.game.status === "active" && version <= this.game.version;
    this.#pending = applies ? kept : [];
    if (elsewhere === "clock" && this.game.paused && this.#pending.length) {
      this.#pending.unshift({ type: "resume" });
    }
    return elsewhere;
  }
}

/**
 * The log as far as this version.
 * @param {Game} game
 * @returns {Promise<Step[]>}
 */
async function logOf({ id, version }) {
  return version ? (await getAll(`games/${id}/actions/?limit=200`)).slice(0, version) : [];
}
