/** The player's games in this browser, and which of them is on this tab's table. */

import { isConnectionLost, isTransient } from "../api/errors.js";
import { Emitter } from "../emitter.js";
import { throwIfAborted } from "../signals.js";
import { LiveGame } from "./live-game.js";
import { localDeal } from "./local-deal.js";
import { logOf } from "./log.js";
import { Outbox } from "./outbox.js";
import { SavedGame } from "./saved-game.js";

/** @import { Difficulty, Game, User, Variant } from "../../types/names.js" */
/** @import { Store } from "../store.js" */
/** @import { Server } from "./server.js" */

export const ACTIVE_GAMES = "games/?status=active&limit=200";

/** Ended games are kept for the tabs that still show them. */
const ENDINGS_KEPT = 8;

/**
 * Fires "open" with each `LiveGame` that it makes.
 * @extends {Emitter<{open: LiveGame}>}
 */
export class Library extends Emitter {
  #server;
  #store;
  #tabStore;
  #outboxes;
  /** @type {Map<string, LiveGame>} */
  #games = new Map();

  /** @param {Server} server @param {Store} store the browser's @param {Store} tabStore */
  constructor(server, store, tabStore) {
    super();
    this.#server = server;
    this.#store = store;
    this.#tabStore = tabStore;
    // Ended games are sent in order, because streaks count them as they arrive. Active games have
    // their own outbox, so that their moves do not wait behind the ended ones.
    this.#outboxes = [
      new Outbox(server, () => this.all.filter(({ isActive }) => isActive)),
      new Outbox(server, () => this.all.filter(({ isActive }) => !isActive)),
    ];
  }

  /** The player's saved games, with the most recently played one last. */
  get all() {
    return this.#ofEveryone()
      .filter(({ isOurs }) => isOurs)
      .sort((one, other) => one.lastPlayedAt - other.lastPlayedAt);
  }

  get onTable() {
    return this.find(this.#tabStore.read("game"));
  }

  /** The games that have ended here and whose last moves the server does not have yet. */
  get unsaved() {
    return this.all.filter((live) => live.hasUnsentPlay && !live.isActive);
  }

  /** @param {string} id */
  find(id) {
    return this.all.find(({ key, copy }) => key === id || copy.game.id === id);
  }

  /**
   * Returns the saved game, after saving it if it is new to this device.
   * @param {Game} game
   */
  async load(game) {
    const live = this.find(game.id) ?? (await this.#fetch(game));
    if (game.version !== live.copy.game.version) live.refresh(game);
    return live;
  }

  /**
   * Puts a game on the table.
   * @param {Game} game
   */
  async open(game) {
    const live = await this.load(game);
    this.#tabStore.write("game", live.key);
    this.#tidy();
    return live;
  }

  /**
   * Deals a practice game in the browser. The server first hears of it when it has ended.
   * @param {Variant} variant
   * @param {string} [seed]
   * @param {Difficulty} [difficulty] of that seed
   */
  dealLocally(variant, seed, difficulty) {
    const { randomKey, serverNow } = this.#server;
    const game = localDeal(randomKey, variant, seed, difficulty, serverNow());
    return this.#save({ player: this.#server.playerId(), variant, game, log: [], local: true })
      .game;
  }

  /**
   * Opens this tab's last game, or else the most recently played unfinished one.
   * @param {AbortSignal} [signal]
   */
  async resume(signal) {
    const { onTable } = this;
    onTable?.refresh();
    if (onTable) return onTable;
    const games = await this.unfinished();
    throwIfAborted(signal);
    const game = games.find(({ id }) => id === this.#tabStore.read("game")) ?? games.at(0);
    return game && this.open(game);
  }

  /** Returns the active games, most recent first. Offline, it returns only the saved ones. */
  async unfinished() {
    const listed = await this.#activeOnServer();
    const saved = this.all.filter((live) => {
      const game = listed?.find(({ id }) => id === live.copy.game.id);
      if (listed && game?.version !== live.copy.game.version) live.refresh();
      return live.isActive && (!listed || game || live.copy.local);
    });
    const others = listed?.filter(({ id }) => !this.find(id)) ?? [];
    return [...saved.map(({ game }) => game), ...others].sort(
      (one, other) => this.#lastPlayedAt(other) - this.#lastPlayedAt(one),
    );
  }

  /** Shows what other tabs have saved. */
  reread() {
    for (const live of this.#games.values()) live.reread();
  }

  /** Sends all unsent play, including that of tabs that have closed. */
  send() {
    for (const live of this.all) live.retry();
  }

  /** Sends what the server will take now. Rejects if it cannot be reached. */
  async flush() {
    this.send();
    const outcomes = this.#outboxes.map((outbox) => outbox.flush().catch((error) => error));
    const failures = (await Promise.all(outcomes)).filter(Boolean);
    if (!failures.length) this.#server.retryNow(); // Wake the retries, whose work is now done.
    if (failures.some(isConnectionLost)) throw failures.find(isConnectionLost);
  }

  /**
   * Sends the play of another player in this browser.
   * @param {Server} server one that acts as them
   * @returns {Promise<boolean>} false if the server is too busy for some of it
   */
  async flushThrough(server) {
    const theirs = new Library(server, this.#store, this.#tabStore);
    await theirs.flush();
    return !theirs.all.some(({ hasWork }) => hasWork);
  }

  /** @param {User["id"]} player */
  has(player) {
    return this.#of(player).length > 0;
  }

  /**
   * Gives a merged guest's saved games to the account, which then sends their unsent play.
   * @param {User["id"]} guest
   * @param {User["id"]} player
   */
  handOver(guest, player) {
    for (const live of this.#of(guest)) {
      const saved = new SavedGame(this.#store, live.key);
      const { copy } = saved;
      const unranked = { ranked: false, unranked_reason: copy?.game.unranked_reason ?? "merged" };
      if (copy) saved.copy = { ...copy, player, game: { ...copy.game, ...unranked } };
      live.reread();
      live.refresh(); // The merge may have ended the game.
    }
  }

  /**
   * Clears away the games of a player who has left this browser.
   * @param {User["id"] | null} player
   * @param {{keepUnsent: boolean}} options true if the player can sign in again
   */
  forget(player, { keepUnsent }) {
    for (const live of this.#of(player)) if (!(keepUnsent && live.hasUnsentPlay)) this.#drop(live);
  }

  /** @param {User["id"] | null} player */
  #of(player) {
    return this.#ofEveryone().filter(({ copy }) => copy.player === player);
  }

  #ofEveryone() {
    const keys = SavedGame.keys(this.#store);
    return keys.flatMap((key) => this.#games.get(key) ?? this.#restore(key) ?? []);
  }

  /** @param {Game} game */
  #lastPlayedAt({ id, started_at }) {
    const live = this.find(id);
    if (live) return live.lastPlayedAt;
    // Release 1.0 saved unsent play without a copy of the game. Such a game counts as the latest,
    // so that it is opened and its play is sent.
    return new SavedGame(this.#store, id).unsent
      ? this.#server.serverNow()
      : Date.parse(started_at);
  }

  /** @returns {Promise<Game[] | null>} */
  async #activeOnServer() {
    if (this.#server.playerId() === null) return [];
    try {
      return (await this.#server.request("GET", ACTIVE_GAMES, undefined, { seconds: 4 })).results;
    } catch (error) {
      if (isTransient(error)) return null;
      throw error;
    }
  }

  /** @param {Game} game */
  async #fetch(game) {
    const server = this.#server;
    const player = server.playerId();
    const [variant, log] = await Promise.all([server.variantOf(game), logOf(server, game)]);
    return this.find(game.id) ?? this.#save({ player, variant, game, log, local: false });
  }

  /** @param {import("./saved-game.js").Copy} copy */
  #save(copy) {
    const saved = new SavedGame(this.#store, copy.game.id);
    saved.copy = copy;
    return this.#enter(new LiveGame(this.#server, saved, copy));
  }

  /** @param {string} key */
  #restore(key) {
    const saved = new SavedGame(this.#store, key);
    const { copy } = saved;
    return copy && this.#enter(new LiveGame(this.#server, saved, copy));
  }

  /** @param {LiveGame} live */
  #enter(live) {
    this.#games.set(live.key, live);
    live.on("work", () => {
      for (const outbox of this.#outboxes) outbox.send();
    });
    this.emit("open", live);
    return live;
  }

  #tidy() {
    const { onTable } = this;
    const ended = this.all.filter((live) => live.copy.game.ended_at && live !== onTable);
    for (const live of ended.slice(0, -ENDINGS_KEPT)) this.#drop(live);
  }

  /** @param {LiveGame} live */
  #drop(live) {
    new SavedGame(this.#store, live.key).forget();
    this.#games.delete(live.key);
    live.reread();
  }
}
