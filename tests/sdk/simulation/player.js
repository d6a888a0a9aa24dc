/** A simulated player at one device, who uses only the SDK's public surface. */

import { between, chance, pick, pickWeighted } from "./world.js";

/** The refusals that a correct SDK may give this player. */
const EXPECTED = ["no_connection", "unsent", "username_taken", "bad_credentials"];

export class Player {
  /** The deal that was asked for and never shown. The player asks for it again. */
  #wanted = null;

  constructor(device, account) {
    Object.assign(this, { device, account, world: device.world, ledger: device.ledger });
  }

  /** Does something every second or so, for so many turns. */
  live(turns) {
    if (!turns) {
      this.device.network.isFaulty = false;
      return;
    }
    this.world.after(between(20, 1500), () => {
      if (this.device.app) this.#act(this.device.app);
      this.live(turns - 1);
    });
  }

  #act(app) {
    const { client, game } = app;
    const isIdle = game?.state.status !== "active";
    const isRegistered = client.state.player?.is_guest === false;
    pickWeighted([
      [isIdle ? 0 : 60, () => this.#play(app)],
      [isIdle ? 8 : 2, () => this.#start(app, "dealing", () => this.#deal(client))],
      [isIdle ? 8 : 3, () => this.#start(app, "opening", () => this.#open(client))],
      [game ? 0 : 20, () => this.#start(app, "opening", () => client.lastGame())],
      [
        isRegistered ? 0 : isIdle ? 1 : 4,
        () => this.#start(app, "signing in", () => this.#enter(client)),
      ],
      [1, () => client.setForeground(false)],
      [3, () => client.setForeground(true)],
      [1, () => client.retry()],
    ])();
  }

  /** Makes one call at a time, and plays on while it lasts. Any other failure ends the run. */
  async #start(app, task, call) {
    if (app.task) return;
    app.task = task;
    this.world.note(`${this.device.name} starts ${task}`);
    try {
      app.game = (await call()) ?? app.game;
    } catch (error) {
      if (!EXPECTED.includes(error.code) && this.device.app === app) throw error;
    }
    app.task = null;
  }

  #play(app) {
    const { playable, legalMoves, canUndo, redealsLeft, mode, confirmed } = app.game.state;
    if (!playable) return;
    // The server shuffles a standard game. So that the run does not depend on that shuffle, the
    // player there takes the first move, and never two in a row.
    const moves = mode === "standard" ? legalMoves.slice(0, canUndo ? 0 : 1) : legalMoves;
    const action = pickWeighted([
      [moves.length ? 30 : 0, { type: "move", ...pick(moves) }],
      [canUndo ? 10 : 0, { type: "undo" }],
      [redealsLeft ? 4 : 0, { type: "redeal" }],
      [confirmed ? 1 : 5, { type: "abandon" }],
    ]);
    this.make(app, app.game, action);
  }

  make(app, game, action) {
    const before = game.state;
    if (!game[action.type](action)) throw new Error(`An offered ${action.type} was refused.`);
    this.world.note(`${this.device.name} makes a ${action.type}`);
    this.ledger.record(app, game, before, action);
  }

  async #deal(client) {
    const [variant, number] = [pick(["classic", "mini", "montana"]), this.world.now];
    this.#wanted ??= pickWeighted([
      [2, { variant, seed: `online-${number}` }],
      [1, { variant: "classic" }],
    ]);
    // An offline game's seed is never asked for twice, so the server must have it once at most.
    const offline = { variant, seed: `offline-${number}`, offline: true };
    const request = chance(0.4) ? offline : this.#wanted;
    const game = await client.newGame(request).catch((error) => {
      if (error.code === "unplayable_deal") return null;
      if (error.code !== "game_active") throw error;
      if (chance(0.6)) return client.open(error.game);
      // An offline game gets another id when it is uploaded.
      this.ledger.replaced.add(request.offline ? error.game.seed : error.game.id);
      return client.newGame({ ...request, replace: error.game.id }).catch((again) => {
        if (!["game_active", "unplayable_deal"].includes(again.code)) throw again;
      });
    });
    if (request !== offline) this.#wanted = null;
    return game;
  }

  /** Both devices favour the oldest game on the server, so that they often play the same one. */
  async #open(client) {
    const games = await client.unfinished();
    const shared = games.filter(({ seed }) => !seed?.startsWith("offline"));
    shared.sort((one, other) => one.started_at.localeCompare(other.started_at));
    const game = chance(0.7) ? shared[0] : pick(games);
    return game && client.open(game);
  }

  #enter(client) {
    return chance(0.5) ? client.register(this.account) : client.signIn(this.account);
  }
}
