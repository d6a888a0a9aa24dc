import { cellsOf, legalMoves, runsOf, sameCell } from "../../../sdk/src/rules/board.js";
import { touches } from "../../../sdk/src/rules/tapping.js";

/**
 * @typedef {object} Marks
 * @property {Move[]} [legal] the moves on offer
 * @property {import("../../../sdk/src/rules/tapping.js").Choice | null} [choice]
 * @property {Cell[]} [pointed] cells to draw the eye to
 * @property {Move} [hinted]
 */

/**
 * Returns what the board should draw in each cell.
 * @param {Variant} variant
 * @param {Board} board
 * @param {Marks} marks
 * @returns {import("../ui/board.js").Square[]}
 */
export function squaresOf(variant, board, { legal = [], choice, pointed = [], hinted: hint }) {
  const runs = runsOf(variant, board);
  const possible = legalMoves(variant, board);
  return cellsOf(board).map(({ card, ...cell }) => {
    const takes = possible.filter(({ to }) => sameCell(to, cell)).map((move) => move.card);
    const selected = Boolean(choice && sameCell(choice.cell, cell));
    const hinted = Boolean(hint && touches(hint, cell));
    const states = {
      gap: !card,
      dead: !card && !takes.length,
      solved: cell.col < runs[cell.row],
      movable: legal.some(({ from }) => sameCell(from, cell)),
      selected,
      option: !selected && Boolean(choice?.moves.some((move) => touches(move, cell))),
      hinted,
      pointed: hinted || pointed.some((other) => sameCell(other, cell)),
    };
    const isStop = choice ? selected || states.option : states.gap || states.movable;
    return { ...cell, card, takes, states, isStop };
  });
}
