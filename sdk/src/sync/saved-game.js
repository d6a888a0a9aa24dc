/**
 * One game in the store. No tab keeps a queue of its own.
 *
 * Tabs cannot lock the storage, so each key has one kind of writer. The server's answers write
 * `copy` and `race`, and the player's presses write `unsent`. So an answer in one tab cannot erase a
 * move made in another.
 */

import { upgradedCopy } from "../earlier-releases.js";
import { trimmedLog } from "./log.js";

/** @import { Action, Game, Schemas, Step, User, Variant } from "../../types/names.js" */
/** @import { Store } from "../store.js" */

/**
 * The game as the server last showed it, or as it was dealt here.
 * @typedef {object} Copy
 * @property {User["id"] | null} player null if there was no session; the uploader then gets it
 * @property {Variant} variant
 * @property {Game} game
 * @property {Step[]} log only its end, as log.js explains
 * @property {boolean} local whether it was dealt here and is not uploaded yet
 */

/**
 * The actions made after `version`, the last at the time `at`. The server may have some by now.
 * @typedef {{version: number, actions: Action[], at?: number}} Unsent
 */

/**
 * What the table needs of a rated game's race.
 * @typedef {object} SavedRace
 * @property {Schemas["Opponent"]} opponent the nearest in rating
 * @property {number} best the player's highest count of cards, when the race was fetched
 * @property {string | null} notCounted why the game will change no rating
 */

export class SavedGame {
  #store;

  /** @param {Store} store */
  static keys(store) {
    return store.keysAfter("copy.");
  }

  /** @param {Store} store @param {string} key the id that the game had when it was first saved */
  constructor(store, key) {
    this.#store = store;
    this.key = key;
  }

  /** @returns {Copy | null} */
  get copy() {
    const { logEnd, ...copy } = this.#store.read(`copy.${this.key}`) ?? {};
    return copy.game ? upgradedCopy({ log: logEnd, ...copy }) : null;
  }

  /** @param {Copy} copy */
  set copy({ log, ...copy }) {
    const steps = trimmedLog({ ...copy, log }, this.unsent);
    // A tab that still runs release 1.1.0 would take any `log` for whole, and repeat actions.
    const name = steps.length === copy.game.version ? "log" : "logEnd";
    this.#store.write(`copy.${this.key}`, { ...copy, [name]: steps });
  }

  /** @returns {Unsent | null} */
  get unsent() {
    return this.#store.read(`unsent.${this.key}`);
  }

  set unsent(unsent) {
    this.#store.write(`unsent.${this.key}`, unsent);
  }

  /** @returns {number} the play clock when a tab last had the game in view */
  get clock() {
    return this.#store.read(`clock.${this.key}`) ?? 0;
  }

  set clock(ms) {
    if (ms > this.clock) this.#store.write(`clock.${this.key}`, ms);
  }

  /** @returns {SavedRace | null} */
  get race() {
    return this.#store.read(`race.${this.key}`);
  }

  set race(race) {
    this.#store.write(`race.${this.key}`, race);
  }

  forget() {
    for (const part of ["copy", "unsent", "clock", "race"])
      this.#store.write(`${part}.${this.key}`, null);
  }
}
