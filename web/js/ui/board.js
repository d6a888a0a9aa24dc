/**
 * Draws the grid of cards. The cells never move, and only the cards' faces slide between them. So a
 * tap or the focus lands on the right cell even during an animation.
 */

import { cardFace } from "./card.js";
import { el, fill } from "./dom.js";
import { dealIn, hop, shake, slide } from "./motion.js";
import { cardName, cellName, rankName } from "./words.js";

/**
 * How one cell is drawn.
 * @typedef {object} Square
 * @property {number} row
 * @property {number} col
 * @property {string | null} card
 * @property {string[]} takes the cards that fit a gap
 * @property {Record<string, boolean>} states each becomes a class
 * @property {boolean} isStop whether Tab comes here
 */

/** @type {Record<string, [rows: number, cols: number]>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class BoardView {
  #variant;
  #cells;
  /** @type {Map<string, HTMLElement>} */
  #faces = new Map();
  /** @type {Square[]} */
  #squares = [];

  /**
   * @param {Variant} variant
   * @param {(cell: Cell, byKeyboard: boolean) => void} [onTap] without it, the board takes no input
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

  /** @param {Square[]} squares row by row */
  show(squares) {
    this.#layOut(squares);
    for (const { card, takes, states, isStop, ...cell } of squares) {
      const element = this.#at(cell);
      for (const [state, holds] of Object.entries(states)) element.classList.toggle(state, holds);
      const name = label(cell, card, takes, states);
      const hasChanged = name !== element.ariaLabel;
      if (hasChanged) element.ariaLabel = name;
      // A gap shows the card that it takes, or only the rank if any suit will do.
      if (hasChanged && !card)
        fill(element, takes[0] && cardFace(takes[1] ? takes[0][0] : takes[0], "ghost"));
      if (element instanceof HTMLButtonElement) element.tabIndex = isStop ? 0 : -1;
    }
  }

  /** @param {Cell} cell */
  focus(cell) {
    this.#at(cell).focus();
  }

  /** Moves the focus into the board, to a card that can move if there is one. */
  enter() {
    this.focus(this.#squares.find(({ states }) => states.movable) ?? this.#squares[0]);
  }

  /** @param {Cell} cell */
  refuse(cell) {
    shake(this.#at(cell));
  }

  celebrate() {
    const cards = this.#squares.filter(({ card }) => card);
    return Promise.allSettled(cards.map((cell) => hop(this.#at(cell).children[0], cell)));
  }

  /** @param {Cell} cell */
  #at({ row, col }) {
    return this.#cells[row][col];
  }

  /** @param {Square[]} squares */
  #layOut(squares) {
    const arrivals = squares.flatMap(({ card, row, col }, index) => {
      if (!card || card === this.#squares[index]?.card) return [];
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
    this.#squares = squares;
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
function label(cell, card, takes, { solved, movable, selected, hinted, option }) {
  const wanted = takes[1]
    ? `any ${rankName(takes[0][0])}`
    : takes[0] && `the ${cardName(takes[0])}`;
  const name = card ? cardName(card) : wanted ? `Gap for ${wanted}` : "Dead gap";
  const remarks = {
    placed: solved,
    "can move": movable,
    selected,
    hinted,
    "can be chosen": option,
  };
  const said = Object.entries(remarks).flatMap(([remark, holds]) => (holds ? [remark] : []));
  return [name, cellName(cell), ...said].join(", ");
}
