/** Keeps track of the one game whose play clock may run: the one last opened or played. */

import { throwIfAborted } from "../signals.js";
import { followDeadline } from "../sync/deadline.js";
import { followRace } from "../sync/race.js";
import { createGame } from "./game.js";

/** @import { Game } from "../../types/surface.js" */
/** @import { LiveGame } from "../sync/live-game.js" */
/** @import { App } from "./client.js" */

/** @param {App} app @returns {(live: LiveGame) => Game} a function that puts a game on the table */
export function createTable({ parts, events, isInView, closed }) {
  /** @type {WeakMap<LiveGame, Game>} */
  const shown = new WeakMap();
  /** @type {LiveGame | null} */
  let running = null;

  /** @param {LiveGame | null} live */
  function run(live) {
    const before = running;
    running = live;
    if (before !== live) before?.watch(false);
    running?.watch(isInView());
  }

  /**
   * Follows a game's deadline and race, but only while it is this player's and is still saved.
   * @param {LiveGame} live
   */
  function follow(live) {
    /** @type {AbortController | null} */
    let following = null;
    const stop = () => {
      following?.abort();
      following = null;
    };
    const check = () => {
      if (!live.isOurs || closed.aborted) return stop();
      if (following) return;
      following = new AbortController();
      const { signal } = following;
      events.on("close", stop, signal);
      followDeadline(live, signal);
      if (live.game.mode === "rated") events.on("catchUp", followRace(parts, live, signal), signal);
    };
    live.on("change", check);
    check();
  }

  /** @param {LiveGame} live */
  function show(live) {
    follow(live);
    const game = createGame(live, {
      isPaused: () => running !== live || !isInView(),
      pause: () => void (running === live && run(null)),
      resume: () => run(live),
      closed,
    });
    shown.set(live, game);
    return game;
  }

  events.on("view", () => run(running));
  events.on("catchUp", () => running?.refresh());
  parts.sessionEvents.on("switch", () => parts.currentSession() || run(null));
  return (live) => {
    throwIfAborted(closed);
    run(live);
    return shown.get(live) ?? show(live);
  };
}
