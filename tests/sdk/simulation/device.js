/** A phone whose app is killed again and again. Only its store outlives the app. */

import { connect } from "../../../sdk/src/index.js";
import { Network } from "./network.js";
import { between, chance } from "./world.js";

const ACTIVITIES = ["first launch", "signing in", "uploading", "dealing", "playing"];
export const KILLS = ACTIVITIES.map((activity) => `killed: ${activity}`);

const never = () => new Promise(() => {});

export class Device {
  items = new Map();
  /** The app that runs, or null. */
  app = null;

  constructor(name, { world, url, ledger, onError }) {
    Object.assign(this, { name, world, url, ledger, onError });
    this.network = new Network(world, name);
  }

  async launch() {
    /** `task` names the call that the player is waiting for, and `game` is the one on the screen. */
    const app = { device: this, client: null, game: null, task: null, writing: 0 };
    this.app = app;
    app.client = await connect({
      url: this.url,
      fetch: (url, init) => this.#fetch(app, url, init),
      store: {
        getAllKeys: async () => [...this.items.keys()],
        getItem: async (key) => this.items.get(key),
        setItem: (key, text) => this.#write(app, key, text),
        removeItem: (key) => this.#write(app, key, null),
      },
      randomBytes: (length) => this.world.bytes(length),
      onError: (error) => this.app === app && this.onError(this, error),
    });
  }

  /** Tells the ledger what the app has acknowledged by now. */
  observe() {
    const { app, ledger } = this;
    if (!app) return;
    if (!app.writing) ledger.stored(app, Date.now());
    ledger.observe(app);
  }

  /** A dead app hears no answer, though its requests still reach the server. */
  async #fetch(app, url, init) {
    if (this.app !== app) return never();
    app.isUploading = Boolean(init.body?.includes("played_at"));
    this.world.after(between(1, 300), () => this.#mayKill(app, "during a request"));
    return this.network.fetch(url, init).finally(() => this.app !== app && never());
  }

  #write(app, key, text) {
    const kind = key.split(".")[1];
    const previous = app.wroteAt === Date.now() ? app.wrote : "a rest";
    app.writing++;
    return new Promise((resolve) => {
      this.world.after(between(1, 60), () => {
        this.#mayKill(app, `between ${previous} and ${kind}`);
        if (this.app !== app) return;
        if (text === null) this.items.delete(key);
        else this.items.set(key, text);
        this.world.note(`${this.name} writes ${kind}`);
        Object.assign(app, { wrote: kind, wroteAt: Date.now() });
        if (kind === "unsent") this.ledger.stored(app, JSON.parse(text)?.at);
        app.writing--;
        resolve();
      });
    });
  }

  /** Each kill lowers the odds at its spot, so that spots which seldom come up are hit too. */
  #mayKill(app, moment) {
    if (this.app !== app || !this.network.isFaulty) return;
    const activity = this.#activityOf(app);
    const spot = `${activity}, ${moment}`;
    const kills = this.world.killsAt.get(spot) ?? 0;
    if (!chance(0.005 + 0.7 * 0.55 ** kills)) return;
    this.world.killsAt.set(spot, kills + 1);
    this.app = null;
    app.client.close(); // This only stops the timers, since the store and the network are gone.
    this.world.count("killed");
    this.world.count(`killed: ${activity}`);
    this.world.note(`${this.name} is killed: ${spot}`);
    this.world.after(between(100, 3000), () => this.launch());
  }

  #activityOf({ client, task, isUploading }) {
    if (task === "signing in" || client.state.merging) return "signing in";
    if (!this.items.has("addiction.session")) return "first launch";
    if (isUploading) return "uploading";
    return task === "dealing" ? task : "playing";
  }
}
