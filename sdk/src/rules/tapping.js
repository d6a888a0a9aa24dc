import { sameCell } from "./board.js";

/** @import { Cell, Move } from "../../types/names.js" */

/** A `Choice` is a selected card or gap, with the moves among which the player must pick. */
/** @typedef {{cell: Cell, moves: Move[]}} Choice */

/** @param {Move} move @param {Cell} cell */
export function touches(move, cell) {
  return sameCell(move.from, cell) || sameCell(move.to, cell);
}

/**
 * Returns the moves that a tap may mean. If there are several, the player must choose one.
 * @param {Cell} cell @param {Move[]} legal @param {Choice | null} choice
 */
export function movesMeant(cell, legal, choice) {
  const picked = choice?.moves.find((move) => touches(move, cell));
  return picked ? [picked] : legal.filter((move) => touches(move, cell));
}
