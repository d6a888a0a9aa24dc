/**
 * The grid of cards. Its cells never move and only the faces slide between them, so a tap or the
 * focus is never misled by a card in flight.
 */

import { cellsOf, legalMoves, runsOf, sameCell } from "../game/rules.js";
import { touches } from "../game/tapping.js";
import { cardFace } from "./card.js";
import { el, fill } from "./dom.js";
import { dealIn, hop, shake, slide } from "./motion.js";
import { cardName, cellName, rankName } from "./words.js";

/**
 * @typedef {object} Marks
 * @property {Move[]} [legal] the moves on offer
 * @property {import("../game/tapping.js").Choice | null} [choice]
 * @property {Cell[]} [pointed] cells to draw the eye to
 */

/** @type {Record<string, [rows: number, cols: number]>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class BoardView {
  #variant;
  #cells;
  /** @type {Map<string, HTMLElement>} */
  #faces = new Map();
  /** @type {Board} */
  #board = [];

  /**
   * @param {Variant} variant
   * @param {(cell: Cell, byKeyboard: boolean) => void} [onTap] without it, the board is a picture
   */
  constructor(variant, onTap) {
    this.#variant = variant;
    this.#cells = Array.from({ length: variant.rows }, (_, row) =>
      Array.from({ length: variant.columns }, (_, col) =>
        onTap
          ? el("button", {
              class: "cell",
              onclick: (event) => onTap({ row, col }, event.detail === 0),
              onkeydown: (event) => this.#navigate(event, { row, col }),
            })
          : el("span", { class: "cell", role: "img" }),
      ),
    );
    const [role, cellRole] = onTap ? ["grid", "gridcell"] : ["table", "cell"];
    const rows = this.#cells.map((cells) =>
      el("div", { role: "row" }, ...cells.map((cell) => el("div", { role: cellRole }, cell))),
    );
    this.element = el("div", { class: "board", role, "aria-label": "Board" }, ...rows);
    this.element.style.setProperty("--rows", String(variant.rows));
    this.element.style.setProperty("--columns", String(variant.columns));
  }

  /** @param {Board} board @param {Marks} marks */
  show(board, { legal = [], choice, pointed = [] } = {}) {
    this.#layOut(board);
    const runs = runsOf(this.#variant, board);
    const possible = legalMoves(this.#variant, board);
    for (const { card, ...cell } of cellsOf(board)) {
      const element = this.#at(cell);
      const takes = possible.filter(({ to }) => sameCell(to, cell)).map((move) => move.card);
      const selected = Boolean(choice && sameCell(choice.cell, cell));
      const states = {
        gap: !card,
        dead: !card && !takes.length,
        solved: cell.col < runs[cell.row],
        movable: legal.some(({ from }) => sameCell(from, cell)),
        selected,
        option: !selected && Boolean(choice?.moves.some((move) => touches(move, cell))),
        pointed: pointed.some((other) => sameCell(other, cell)),
      };
      for (const [state, holds] of Object.entries(states)) element.classList.toggle(state, holds);
      const name = label(cell, card, takes, states);
      const isNews = name !== element.ariaLabel;
      if (isNews) element.ariaLabel = name;
      // A gap shows the card that it takes, or only the rank if any suit will do.
      if (isNews && !card)
        fill(element, takes[0] && cardFace(takes[1] ? takes[0][0] : takes[0], "ghost"));
      if (element instanceof HTMLButtonElement) {
        const isStop = choice ? selected || states.option : states.gap || states.movable;
        element.tabIndex = isStop ? 0 : -1;
      }
    }
  }

  /** @param {Cell} cell */
  focus(cell) {
    this.#at(cell).focus();
  }

  /** @param {Cell} cell */
  refuse(cell) {
    shake(this.#at(cell));
  }

  celebrate() {
    const cards = cellsOf(this.#board).filter(({ card }) => card);
    return Promise.allSettled(cards.map((cell) => hop(this.#at(cell).children[0], cell)));
  }

  /** @param {Cell} cell */
  #at({ row, col }) {
    return this.#cells[row][col];
  }

  /** @param {Board} board */
  #layOut(board) {
    const arrivals = cellsOf(board).flatMap(({ card, row, col }) => {
      if (!card || card === this.#board[row]?.[col]) return [];
      const known = this.#faces.get(card);
      const face = known ?? cardFace(card);
      this.#faces.set(card, face);
      return [{ row, col, face, from: known?.getBoundingClientRect() }];
    });
    for (const { face, ...cell } of arrivals) fill(this.#at(cell), face);
    for (const { face, from, ...cell } of arrivals) {
      if (from) slide(face, from, arrivals.length > 2 ? 520 : 240);
      else dealIn(face, cell);
    }
    this.#board = board;
  }

  /** @param {KeyboardEvent} event @param {Cell} cell */
  #navigate(event, { row, col }) {
    const { rows, columns } = this.#variant;
    /** @type {typeof STEPS} */
    const steps = { ...STEPS, Home: [0, -col], End: [0, columns - 1 - col] };
    const step = steps[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.focus({ row: (row + step[0] + rows) % rows, col: (col + step[1] + columns) % columns });
  }
}

/**
 * @param {Cell} cell
 * @param {string | null} card
 * @param {string[]} takes
 * @param {Record<string, boolean>} states
 */
function label(cell, card, takes, { solved, movable, selected, option }) {
  const wanted = takes[1]
    ? `any ${rankName(takes[0][0])}`
    : takes[0] && `the ${cardName(takes[0])}`;
  const name = card ? cardName(card) : wanted ? `Gap for ${wanted}` : "Dead gap";
  const remarks = { placed: solved, "can move": movable, selected, "can be chosen": option };
  const said = Object.entries(remarks).flatMap(([remark, holds]) => (holds ? [remark] : []));
  return [name, cellName(cell), ...said].join(", ");
}
