/**
 * A player in several tabs that hide, reload and crash, on a network that loses and reorders,
 * while another device pauses and resumes.
 * Whatever happens, the server must end up with exactly the play that was made.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError } from "../../../sdk/src/api/errors.js";
import { Browser } from "./browser.js";
import { nameOf, Service } from "./service.js";
import { VARIANTS } from "./vectors.js";

const RUNS = 100;
const STEPS = 150;

/** Lehmer's generator. Gives a function that picks one of some items. */
function picker(seed) {
  let state = seed * 7919;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

class Simulation {
  service = new Service();
  browser = new Browser(this.service);
  /** The play that the player has seen take effect, by the game's seed. */
  made = new Map();
  /** Requests that their tab has given up, and that may yet arrive. */
  strays = [];
  /** Each game's seed by its key, since a ranked game hides it. */
  seeds = new Map();
  errors = [];

  constructor(seed) {
    this.pick = picker(seed);
    this.browser.openTab();
  }

  async deal(tab) {
    const variant = this.pick([VARIANTS.classic, VARIANTS.montana]);
    const seed = `deal-${this.made.size}`;
    const game = this.pick([
      () => tab.games.dealLocally(variant, seed),
      () => this.service.deal(variant.name, seed),
      () => this.service.deal(variant.name, seed, { mode: "standard", ranked: true }),
    ])();
    this.made.set(seed, []);
    this.seeds.set(game.id, seed);
    await this.open(tab, game);
  }

  async open({ games }, game) {
    games.onTable?.watch(false);
    (await games.open(game)).watch(true);
  }

  play({ games: { onTable: live } }) {
    if (!live?.isActive) return;
    const { legal, undoable, playable, redealsLeft } = live.position;
    const moves = legal.map((move) => ({ type: "move", ...move }));
    const others = [undoable && "undo", playable && redealsLeft && "redeal"].filter(Boolean);
    const action = this.pick([...moves, ...moves, ...others.map((type) => ({ type }))]);
    if (action) this.make(live, action);
  }

  make(live, action) {
    if (live.play(action)) this.made.get(this.seeds.get(live.key)).push(nameOf(action));
  }

  /** That device has seen any part of the log. */
  pauseOrResumeElsewhere(live) {
    const { id } = live.game;
    const log = this.service.games.get(id)?.log;
    if (!log || this.service.show(id).ended_at) return;
    const version = this.pick([log.length, log.length, ...log.keys()].slice(0, 4));
    this.service.act(id, [{ type: this.pick(["pause", "resume"]) }], version);
  }

  reload(tab, { crashes }) {
    if (!crashes) tab.games.onTable?.watch(false);
    this.browser.crash(tab);
    this.errors.push(...tab.errors);
    this.browser.openTab(tab.tabStore).games.onTable?.watch(true);
  }

  async step() {
    const { browser, pick } = this;
    const tab = pick(browser.tabs);
    const live = tab.games.onTable;
    const other = pick(tab.games.all);
    const request = pick(browser.requests);
    const lose = () => browser.reply(request, new ApiError(pick([0, 0, 408, 429, 503])));
    const events = [
      [12, () => this.play(tab)],
      [1, () => (live?.isActive ? this.make(live, { type: "abandon" }) : this.deal(tab))],
      [1, () => this.deal(tab)],
      [2, () => other && this.open(tab, other.game)],
      [3, () => live?.watch(pick([true, false]))],
      [3, () => live && this.pauseOrResumeElsewhere(live)],
      [1, () => live?.refresh()],
      [4, () => tab.games.reread()],
      [1, () => tab.games.send()],
      [1, () => browser.tabs.length < 3 && browser.openTab()],
      [2, () => this.reload(tab, { crashes: pick([true, false]) })],
      [4, () => browser.retry()],
      [5, () => request && browser.arrive(request)],
      [8, () => request && browser.reply(request)],
      [4, () => request && this.strays.push(request) && lose()],
      [2, () => this.strays.length && browser.arrive(pick(this.strays))],
    ];
    await pick(events.flatMap(([weight, event]) => Array(weight).fill(event)))();
  }

  /** Ends every game in one last tab, on a good network. Then even the strays arrive. */
  async finish() {
    const { browser } = this;
    for (const tab of browser.tabs) {
      browser.crash(tab);
      this.errors.push(...tab.errors);
    }
    const tab = browser.openTab();
    for (const live of tab.games.all) if (live.isActive) this.make(live, { type: "abandon" });
    await browser.settle();
    for (const stray of this.strays) browser.arrive(stray);
    this.errors.push(...tab.errors);
  }
}

/** Games are ordered by time, so the real one would make no two runs alike. */
let ticks = 0;
globalThis.Date = class extends Date {
  constructor() {
    super(Date.now());
  }

  static now() {
    return ++ticks;
  }
};

test("no move is lost, repeated or invented", async () => {
  let actions = 0;
  for (let seed = 1; seed <= RUNS; seed++) {
    const simulation = new Simulation(seed);
    const { service, made } = simulation;
    for (let step = 0; step < STEPS; step++) await simulation.step();
    await simulation.finish();

    const logged = [...service.games].map(([id, { first }]) => [
      first.seed,
      service.plays(id).map(nameOf),
    ]);
    assert.deepEqual(logged.sort(), [...made].sort(), `run ${seed}`);
    assert.deepEqual([service.illegal, simulation.errors], [[], []], `run ${seed}`);
    actions += [...made.values()].flat().length;
  }
  assert.ok(actions > RUNS * 10, "the simulated player hardly played");
});
