/** What can move on a board, and what is in place. */

/** @import { Board, Cell, Move, Step, Variant } from "../../types/names.js" */

export const SUITS = ["C", "D", "H", "S"];

/** @param {Cell} one @param {Cell} other */
export function sameCell(one, other) {
  return one.row === other.row && one.col === other.col;
}

/** @param {Board} board */
export function cellsOf(board) {
  return board.flatMap((cards, row) => cards.map((card, col) => ({ row, col, card })));
}

/** @param {Board} board @param {string} card @returns {Cell} */
export function locate(board, card) {
  const row = board.findIndex((cards) => cards.includes(card));
  return { row, col: board[row].indexOf(card) };
}

/**
 * Returns the card that is `ranks` higher in the same suit, or null.
 * @param {Variant} variant
 * @param {string} card
 */
export function shifted(variant, card, ranks = 1) {
  const rank = variant.ranks[variant.ranks.indexOf(card[0]) + ranks];
  return rank ? rank + card[1] : null;
}

/**
 * Returns the cards that may move into a gap.
 * @param {Variant} variant
 * @param {Board} board
 * @param {Cell} gap
 */
function fitting(variant, board, { row, col }) {
  if (col === 0) {
    const locked = variant.locked_runs ? board.map((cards) => cards[0]) : [];
    return SUITS.map((suit) => variant.ranks[0] + suit).filter((card) => !locked.includes(card));
  }
  const left = board[row][col - 1];
  const card = left && shifted(variant, left);
  return card ? [card] : [];
}

/** @param {Variant} variant @param {Board} board @returns {Move[]} */
export function legalMoves(variant, board) {
  return cellsOf(board)
    .filter(({ card }) => !card)
    .flatMap(({ row, col }) =>
      fitting(variant, board, { row, col }).map((card) => ({
        card,
        from: locate(board, card),
        to: { row, col },
      })),
    );
}

/**
 * Returns the length of each row's solved run.
 * @param {Variant} variant
 * @param {Board} board
 */
export function runsOf(variant, board) {
  // A row is one cell longer than a whole run, so some cell always breaks it.
  return board.map((cards) =>
    cards.findIndex((card, col) => !card || card !== `${variant.ranks[col]}${cards[0]?.[1]}`),
  );
}

/** @param {Variant} variant @param {Board} board */
export function cardsPlaced(variant, board) {
  return runsOf(variant, board).reduce((sum, run) => sum + run, 0);
}

/**
 * Returns the board with the move's two cells swapped, which makes the move or undoes it.
 * @param {Board} board
 * @param {Move} move
 */
export function swapped(board, { from, to }) {
  const next = board.map((cards) => [...cards]);
  next[to.row][to.col] = board[from.row][from.col];
  next[from.row][from.col] = board[to.row][to.col];
  return next;
}

/** @template {Step} T @param {T} step @returns {step is T & Move} */
export function isMove(step) {
  return step.type === "move";
}
