/** The messages under the board. Each may highlight the cells that it is about. */

import { isMove, locate, runsOf, shifted } from "../../../sdk/src/rules/board.js";
import { hasDeadline } from "../../../sdk/src/sync/deadline.js";
import { trouble as requestTrouble } from "../client.js";
import { whyUnrated } from "../ui/unranked.js";
import { cardName, count, isRated, moveName, rankName } from "../ui/words.js";

/** @typedef {{text: string, pointed?: Cell[], hinted?: Move, redeal?: boolean}} Remark */

/**
 * @param {LiveGame} live
 * @param {string} [trouble] why requests are waiting
 * @returns {Remark}
 */
export function situation(live, trouble) {
  const { status, shuffling, exhausted, legal, redealsLeft, moves, placed } = live.position;
  const limit = hasDeadline(live.game) ? " They count only if they arrive in time." : "";
  const waiting = live.hasUnsentPlay && trouble && trouble + limit;
  if (live.lost) return { text: lostWords(live) };
  if (status !== "active") {
    const saving = live.hasUnsentPlay ? (trouble ? " Not sent yet." : " Saving…") : "";
    return { text: (status === "won" ? "Solved!" : "The game is over.") + saving };
  }
  if (live.position.outOfTime) return { text: trouble ? timeUpOffline(live) : "Time is up." };
  if (shuffling)
    return {
      text: trouble ? stalledRedeal(live.game, trouble) : "Waiting for the server to shuffle…",
    };
  if (exhausted) return { text: "This game is too long to go on. It can only be given up." };
  if (!legal.length) {
    return { text: `No card can move. Redeal (${redealsLeft} left) to go on.`, redeal: true };
  }
  if (placed && legal.every(({ from, to }) => from.col === 0 && to.col === 0)) {
    const way = redealsLeft ? "redeal" : "undo or give up";
    return { text: `Only the first column can move. If that is no help, ${way}.`, redeal: true };
  }
  if (waiting && !live.copy.local) return { text: waiting };
  if (live.race?.notCounted) return { text: whyUnrated(live.race.notCounted).text };
  return { text: moves ? "" : "Cards outlined in gold can move. Pick one." };
}

/**
 * The play clock stands meanwhile, but the server's clock, which ranks games, never does.
 * @param {Game} game @param {string} trouble
 */
function stalledRedeal(game, trouble) {
  const needed = "This redeal needs the server.";
  if (hasDeadline(game)) return `${needed} The time limit runs on while you wait.`;
  if (!requestTrouble()?.isConnectionLost) return `${needed} ${trouble}`;
  const clock = game.ranked ? "Ranked time runs on." : "The clock has stopped.";
  return `${needed} ${clock} Press New to play offline.`;
}

/** @param {LiveGame} live */
function timeUpOffline({ hasUnsentPlay }) {
  // A move whose answer was lost has arrived, so the client cannot yet say which moves count.
  return hasUnsentPlay
    ? "Time is up. Moves that had not reached the server do not count."
    : "Time is up. The result needs the server.";
}

/** @param {LiveGame} live one whose last play came too late */
export function lostWords({ lost, copy }) {
  if (copy.game.end_reason === "expired" && hasDeadline(copy.game))
    return `${count(lost, "move")} did not reach the server in time, and could not be counted.`;
  const what =
    copy.game.end_reason === "expired"
      ? "had expired"
      : copy.game.ended_at
        ? "ended elsewhere"
        : "went on elsewhere";
  return `This game ${what}, so ${count(lost, "move")} made here could not be kept.`;
}

/** @param {Board} board @param {import("../../../sdk/src/rules/tapping.js").Choice} choice @returns {Remark} */
export function choosing(board, { cell, moves }) {
  const card = board[cell.row][cell.col];
  if (card)
    return { text: `Choose one of ${count(moves.length, "gap")} for the ${cardName(card)}.` };
  return { text: `Choose a ${rankName(moves[0].card[0])} to start this row.` };
}

/**
 * Explains why a tap on this cell moves nothing.
 * @param {Variant} variant
 * @param {Board} board
 * @param {Cell} cell
 * @returns {Remark}
 */
export function refusal(variant, board, { row, col }) {
  const card = board[row][col];
  if (!card) {
    const left = board[row][col - 1];
    return { text: `This gap is dead: nothing follows a ${left ? rankName(left[0]) : "gap"}.` };
  }
  const name = `The ${cardName(card)}`;
  if (col < runsOf(variant, board)[row]) return { text: `${name} is already in its place.` };
  const before = shifted(variant, card, -1);
  if (!before) return { text: `${name} needs a gap in the first column.` };
  if (board[row][col - 1] === before)
    return { text: `${name} already follows the ${cardName(before)}.` };
  return {
    text: `${name} needs a gap after the ${cardName(before)}.`,
    pointed: [locate(board, before)],
  };
}

/** @param {Hint} hint @returns {Remark} */
export function advice({ action, outlook, game }) {
  if (!isMove(action)) return { text: "Hint: redeal now.", redeal: true };
  const outlooks = {
    winnable: " A win is in reach.",
    unwinnable: game.redeals_left ? " Winning will take a redeal." : " No win is left from here.",
    unknown: "",
  };
  return { text: `Hint: ${moveName(action)}.${outlooks[outlook]}`, hinted: action };
}

/** Returns why the game has no hints, or null if it has them. @param {LiveGame} live */
export function whyNoHints({ game, copy }) {
  if (game.cup) return "A cup has no hints.";
  if (isRated(game)) return "A rated game has no hints.";
  if (game.mode === "daily") return "The daily has no hints.";
  return copy.local ? "A game that was dealt offline has no hints." : null;
}
