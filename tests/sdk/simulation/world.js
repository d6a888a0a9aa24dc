/**
 * Simulated time and seeded chance, which take the place of Node's own for the whole process.
 *
 * Every write, request, answer, tap and timer is an event, and events run one at a time. So a seed
 * decides the whole run, and nothing really waits.
 */

import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";

const MONTH_MS = 30 * 24 * 3600 * 1000;

export class World {
  now = 0;
  /** How often each thing has happened, by its name. */
  counts = {};
  /** How often an app was killed at each spot, such as between two kinds of write. */
  killsAt = new Map();
  /** The last lines explain a failure. */
  history = [];
  #events = new Set();
  #seed;
  #draws = 0;

  constructor(seed) {
    this.#seed = seed;
    // The devices' clocks stay behind the server's, so that comparing them has one outcome.
    const start = Date.now() - MONTH_MS;
    const date = () => start + this.now;
    globalThis.Date = class extends Date {
      static now = date;

      constructor(time = date()) {
        super(time);
      }
    };
    globalThis.setTimeout = (run, ms) => this.after(ms, run);
    globalThis.clearTimeout = (event) => this.#events.delete(event);
    performance.now = () => this.now;
    Math.random = () => this.bytes(4).readUInt32BE() / 2 ** 32;
  }

  bytes(length) {
    const text = `${this.#seed}:${this.#draws++}`;
    return createHash("sha256").update(text).digest().subarray(0, length);
  }

  count(name) {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }

  note(line) {
    this.history.push(`${this.now} ${line}`);
  }

  after(ms, run) {
    const event = { at: this.now + Math.ceil(ms), run };
    this.#events.add(event);
    return event;
  }

  /** Runs events until none is left. Each has a millisecond of its own. */
  async run(afterEach) {
    await setImmediate();
    for (let turns = 0; this.#events.size; turns++) {
      if (turns > 100_000) throw new Error("The devices never come to rest.");
      const event = [...this.#events].reduce((one, other) => (other.at < one.at ? other : one));
      this.#events.delete(event);
      this.now = Math.max(this.now + 1, event.at);
      await event.run();
      await setImmediate(); // This lets the SDK's promises run as far as they can.
      afterEach();
    }
  }
}

export const chance = (odds) => Math.random() < odds;
export const between = (least, most) => least + Math.random() * (most - least);
export const pick = (items) => items[Math.floor(Math.random() * items.length)];

/** Takes pairs of a weight and an item. */
export function pickWeighted(pairs) {
  return pick(pairs.flatMap(([weight, item]) => Array(weight).fill(item)));
}
