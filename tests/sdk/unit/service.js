/** The part of the API that the queue uses, in memory, as docs/clients.md describes it. */

import { randomUUID } from "node:crypto";
import { ApiError } from "../../../sdk/src/api/errors.js";
import { sameCell } from "../../../sdk/src/rules/board.js";
import { isPlay, predict, trailAfter } from "../../../sdk/src/rules/position.js";
import { localDeal } from "../../../sdk/src/sync/local-deal.js";
import { VARIANTS } from "./vectors.js";

export class Service {
  /** Each game's first state and log, by id, oldest first. */
  games = new Map();
  /** Every action that the rules refused. A correct client sends none. */
  illegal = [];
  stepsRead = 0;
  #uploads = new Map();

  deal(variant, seed, fields = {}) {
    const first = {
      ...localDeal(randomUUID, VARIANTS[variant], seed),
      id: `game-${this.games.size}`,
      ...fields,
    };
    this.games.set(first.id, { first, log: [] });
    return this.show(first.id);
  }

  position(id, log = this.games.get(id).log) {
    const { first } = this.games.get(id);
    return predict(VARIANTS[first.variant], first, log);
  }

  show(id) {
    const { first, log } = this.games.get(id);
    const { board, moves, status, ending, redealsLeft } = this.position(id);
    return {
      ...first,
      board,
      moves,
      status,
      end_reason: ending,
      redeals_left: redealsLeft,
      undo_stack: ending ? [] : log.reduce(trailAfter, []).slice(-500),
      version: log.length,
      paused: !ending && log.at(-1)?.type === "pause",
      seed: first.ranked && !ending ? null : first.seed,
      elapsed_ms: Math.max(0, ...log.map(({ elapsed_ms = 0 }) => elapsed_ms)),
      ended_at: ending && first.started_at,
    };
  }

  plays(id) {
    return this.games.get(id).log.filter(isPlay);
  }

  answer(method, path, body, { headers } = {}) {
    const [, id, actions] = path.split("?")[0].split("/");
    if (!id && method === "POST") return this.#upload(body, headers["Idempotency-Key"]);
    if (!id) return { results: this.#active() };
    if (!this.games.has(id)) throw new ApiError(404, { code: "not_found" });
    if (method === "POST") return this.act(id, body.actions, body.version);
    if (!actions) return this.show(id);
    const after = new URLSearchParams(path.split("?")[1]).get("after");
    const results = this.games.get(id).log.slice(Number(after));
    this.stepsRead += results.length;
    return { results, next: null };
  }

  act(id, actions, version = this.games.get(id).log.length) {
    const record = this.games.get(id);
    const conflict = (code, index) => new ApiError(409, { code, index, game: this.show(id) });
    if (version > record.log.length) throw conflict("version_conflict");
    const log = [...record.log];
    const unseen = log.slice(version);
    const logged = unseen.filter(isPlay);
    const plays = actions.filter(isPlay);
    const repeated = plays.slice(0, logged.length);
    const fork = repeated.find((action, at) => nameOf(action) !== nameOf(logged[at]));
    if (fork) throw conflict("version_conflict", actions.indexOf(fork));
    const start = actions.lastIndexOf(repeated.at(-1)) + 1;
    for (const [index, action] of [...actions.entries()].slice(start)) {
      const position = this.position(id, log);
      const isPaused = log.at(-1)?.type === "pause";
      if (!isPlay(action) && logged.length > plays.length) continue;
      if (position.ending) throw conflict("game_over", index);
      if (isPaused && isPlay(action) && action.type !== "abandon") {
        if (!unseen.some(({ type }) => type === "pause")) throw conflict("game_paused", index);
        log.push({ type: "resume" });
      }
      if (!allows(position, action)) {
        this.illegal.push(action);
        throw new ApiError(422, { code: "illegal_move", index });
      }
      log.push(action);
    }
    record.log = log;
    return this.show(id);
  }

  #active() {
    return [...this.games.keys()].map((id) => this.show(id)).filter(({ ended_at }) => !ended_at);
  }

  #upload(body, key) {
    const { variant, seed, played_at, actions, replace } = body;
    const earlier = this.#uploads.get(key);
    if (earlier && earlier.text !== JSON.stringify(body))
      throw new ApiError(422, { code: "idempotency_key_reused" });
    if (earlier) return this.show(earlier.id);
    if (actions.length > 1000) throw new ApiError(400, { code: "invalid" });
    const game = this.#active().find(
      (each) => each.variant === variant && each.mode === "practice",
    );
    if (
      game &&
      !predict(VARIANTS[variant], localDeal(randomUUID, VARIANTS[variant], seed), actions).ending
    ) {
      if (replace === false) throw new ApiError(409, { code: "game_active", game });
      this.act(game.id, [{ type: "abandon" }]);
    }
    const { id } = this.deal(variant, seed, { played_at });
    this.#uploads.set(key, { id, text: JSON.stringify(body) });
    return this.act(id, actions);
  }
}

export function nameOf({ type, card, to }) {
  return card ? `${card}@${to.row},${to.col}` : type;
}

function allows({ legal, undoable, redealsLeft }, { type, card, to }) {
  if (type === "move") return legal.some((move) => move.card === card && sameCell(move.to, to));
  if (type === "undo") return Boolean(undoable);
  return type !== "redeal" || redealsLeft > 0;
}
