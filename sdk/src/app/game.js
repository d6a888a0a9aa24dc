/** One game, in the form that a screen needs. */

import { Failure } from "../failure.js";
import { runsOf, sameCell } from "../rules/board.js";
import { movesMeant } from "../rules/tapping.js";
import { throwIfAborted } from "../signals.js";
import { demand } from "./options.js";
import { createSnapshots } from "./snapshots.js";

/** @import { Action, Cell, Move } from "../../types/names.js" */
/** @import { Game, GameState } from "../../types/surface.js" */
/** @import { LiveGame } from "../sync/live-game.js" */

/**
 * @typedef {object} Seat
 * @property {() => boolean} isPaused
 * @property {() => void} pause
 * @property {() => void} resume
 * @property {AbortSignal} closed
 */

/** @param {LiveGame} live @param {Seat} seat @returns {Game} */
export function createGame(live, { isPaused, pause, resume, closed }) {
  /** @type {Pick<GameState, "choice" | "hint">} */
  let marks = { choice: null, hint: null };
  let markedBoard = "";
  const { current, subscribe, update } = createSnapshots(() => {
    const { board, playable } = live.position;
    if (String(board) !== markedBoard || !playable) marks = { choice: null, hint: null };
    markedBoard = String(board);
    return { ...stateOf(live), ...marks, paused: live.isActive && isPaused() };
  });
  live.on("change", update);

  /** @param {Partial<typeof marks>} changes */
  function mark(changes) {
    marks = { ...marks, ...changes };
    update();
  }

  /** @param {Action} action @param {boolean} isAllowed */
  function play(action, isAllowed) {
    throwIfAborted(closed);
    if (!isAllowed) return false;
    const seen = current().board;
    resume();
    // Resuming tells subscribers, and one of them may have played.
    return current().board === seen && live.play(action);
  }

  /** @param {Move[]} moves */
  function playOnly(moves) {
    return play({ type: "move", ...moves[0] }, moves.length === 1);
  }

  return {
    get state() {
      return current();
    },
    get elapsedMs() {
      return live.clock.ms;
    },
    get timeLeftMs() {
      return live.isActive ? live.timeLeft : null;
    },
    subscribe,
    pause,
    resume,

    tap(cell) {
      demand(isCell(cell), "`tap` takes a cell, such as {row: 0, col: 3}.");
      const { choice, legalMoves } = current();
      const isSecondTap = choice && sameCell(cell, choice.cell);
      const moves = isSecondTap ? [] : movesMeant(cell, legalMoves, choice);
      if (playOnly(moves)) return "moved";
      mark({ choice: moves.length > 1 ? { cell: { row: cell.row, col: cell.col }, moves } : null });
      if (isSecondTap) return "cancelled";
      return moves.length > 1 ? "choosing" : "refused";
    },

    move({ card, from, to } = {}) {
      demand(
        typeof card === "string" || isCell(from) || isCell(to),
        '`move` takes one of `state.legalMoves`, or a part of one, such as {card: "7H"}.',
      );
      const fits = (/** @type {Move} */ move) =>
        move.card === (card ?? move.card) &&
        sameCell(move.from, from ?? move.from) &&
        sameCell(move.to, to ?? move.to);
      return playOnly(current().legalMoves.filter(fits));
    },

    undo: () => play({ type: "undo" }, current().canUndo),
    redeal: () => play({ type: "redeal" }, current().playable && current().redealsLeft > 0),
    abandon: () => play({ type: "abandon" }, live.isActive),

    async hint() {
      if (live.copy.local) throw new Failure("An offline game has no hints.", "needs_server");
      resume();
      const answer = await live.hint();
      if (!answer) return null;
      mark({ hint: { action: answer.action, outlook: answer.outlook } });
      return current().hint;
    },
  };
}

/** @param {Cell | undefined} cell */
function isCell(cell) {
  return Number.isInteger(cell?.row) && Number.isInteger(cell?.col);
}

/** @param {LiveGame} live @returns {Omit<GameState, "choice" | "hint" | "paused">} */
function stateOf({ variant, position, copy, race, hasUnsentPlay, isOurs }) {
  const playable = position.playable && isOurs;
  return {
    variant,
    mode: copy.game.mode,
    difficulty: copy.game.difficulty,
    ranked: copy.game.ranked,
    status: position.status,
    endReason: position.ending,
    board: position.board,
    runs: runsOf(variant, position.board),
    cardsPlaced: position.placed,
    moves: position.moves,
    redealsLeft: position.redealsLeft,
    legalMoves: playable ? position.legal : [],
    canUndo: playable && Boolean(position.undoable),
    playable,
    shuffling: position.shuffling,
    outOfTime: position.outOfTime,
    opponent: race?.opponent ?? null,
    unsent: hasUnsentPlay,
    confirmed: copy.local ? null : copy.game,
  };
}
