/**
 * Carries a card under a mouse, a finger or a pen. It knows only where things are on the screen,
 * and is told which card may be lifted and which cells take it.
 */

import { slide, stop } from "./motion.js";
import { ignoreComingClick } from "./presses.js";

/** A press that strays less than this, or than a quarter of a card's width, is still a tap. */
const SHAKE_PIXELS = 12;
/** A card lands from a cell's width or height away, and from at least this far on a small board. */
const REACH_PIXELS = 48;
/** A lifted card is at least this wide, so that it shows beside a fingertip. */
const LIFTED_PIXELS = 40;
const LIFTED_SCALE = 1.08;

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Handlers
 * @property {() => HTMLElement[]} lift returns the cells that take the card, if any
 * @property {(target: HTMLElement | undefined) => void} drop has no target if the card goes back
 */

/** One press on a card, which becomes a drag if the pointer moves far enough. */
export class Drag {
  #cell;
  #face;
  #handlers;
  #listening = new AbortController();
  #start;
  #pointer;
  /** Where the card is held, from its centre. */
  #grip;
  /** @type {HTMLElement[]} */
  #targets = [];
  /** @type {HTMLElement | undefined} */
  #aimedAt;

  /**
   * @param {PointerEvent} press
   * @param {HTMLElement} cell
   * @param {HTMLElement} face
   * @param {Handlers} handlers
   */
  constructor({ pointerId, x, y }, cell, face, handlers) {
    this.#cell = cell;
    this.#face = face;
    this.#handlers = handlers;
    this.#start = this.#pointer = { x, y };
    this.#grip = between(centreOf(cell), this.#start);
    cell.setPointerCapture(pointerId);

    const options = { signal: this.#listening.signal, capture: true };
    /** @param {"pointermove" | "pointerup"} type @param {(event: PointerEvent) => void} listener */
    const onPointer = (type, listener) =>
      addEventListener(type, (event) => event.pointerId === pointerId && listener(event), options);
    onPointer("pointermove", (event) => this.#follow(event));
    onPointer("pointerup", () => this.#end(this.#aimedAt));
    addEventListener("scroll", () => this.#follow(this.#pointer), options);
    // A finger that rests on the card before it moves would open the menu.
    addEventListener("contextmenu", (event) => event.preventDefault(), options);
    // Chromium would take a quick drag for a fling, and spend the next tap on stopping that.
    const keepFromBrowser = (/** @type {Event} */ event) =>
      this.#targets.length > 0 && event.cancelable && event.preventDefault();
    addEventListener("touchmove", keepFromBrowser, { ...options, passive: false });
    // A second finger starts a zoom, and a key may change the board or open a dialog.
    for (const type of ["pointercancel", "pointerdown", "keydown"])
      addEventListener(type, () => this.cancel(), options);
    addEventListener("blur", () => this.cancel(), { signal: options.signal });
  }

  /** Puts the card back. Letting go of it afterwards is no tap. */
  cancel() {
    if (this.#listening.signal.aborted) return;
    ignoreComingClick();
    this.#end(undefined);
  }

  /** @param {Point} pointer */
  #follow({ x, y }) {
    this.#pointer = { x, y };
    if (!this.#targets.length) {
      const shake = Math.max(SHAKE_PIXELS, this.#cell.offsetWidth / 4);
      if (Math.hypot(x - this.#start.x, y - this.#start.y) < shake) return;
      ignoreComingClick();
      this.#targets = this.#handlers.lift();
      if (!this.#targets.length) return this.cancel();
      stop(this.#face);
      this.#cell.classList.add("lifted");
    }
    const centre = between(this.#grip, this.#pointer);
    const target = this.#targetNear(centre);
    this.#carryTo(centre);
    this.#aimAt(target);
  }

  /**
   * Returns the nearest target within reach, unless the card is nearer to where it came from.
   * @param {Point} centre of the card
   */
  #targetNear(centre) {
    const { width, height } = this.#cell.getBoundingClientRect();
    const [nearest] = [this.#cell, ...this.#targets]
      .map((cell) => ({ cell, ...between(centre, centreOf(cell)) }))
      .filter(({ x }) => Math.abs(x) < Math.max(width, REACH_PIXELS))
      .filter(({ y }) => Math.abs(y) < Math.max(height, REACH_PIXELS))
      .sort((one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y));
    return nearest?.cell === this.#cell ? undefined : nearest?.cell;
  }

  /**
   * The card stays on the page, which would otherwise grow and scroll.
   * @param {Point} centre
   */
  #carryTo({ x, y }) {
    const { width, height } = this.#cell.getBoundingClientRect();
    const page = document.body.getBoundingClientRect();
    const scale = Math.max(LIFTED_SCALE, LIFTED_PIXELS / width);
    const offset = between(centreOf(this.#cell), {
      x: within(x, page.left, page.right, width * scale),
      y: within(y, page.top, page.bottom, height * scale),
    });
    Object.assign(this.#face.style, { translate: `${offset.x}px ${offset.y}px`, scale });
  }

  /** @param {HTMLElement | undefined} target */
  #aimAt(target) {
    this.#aimedAt = target;
    for (const cell of this.#targets) cell.classList.toggle("aimed", cell === target);
  }

  /** @param {HTMLElement | undefined} target */
  #end(target) {
    this.#listening.abort();
    if (!this.#targets.length) return;
    const from = this.#face.getBoundingClientRect();
    this.#aimAt(undefined);
    this.#cell.classList.remove("lifted");
    Object.assign(this.#face.style, { translate: "", scale: "" });
    this.#handlers.drop(target);
    slide(this.#face, from, target ? 140 : 320);
  }
}

/** @param {Element} element @returns {Point} */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {Point} from @param {Point} to @returns {Point} */
function between(from, to) {
  return { x: to.x - from.x, y: to.y - from.y };
}

/**
 * Returns the nearest centre at which something of this size lies between two edges.
 * @param {number} centre @param {number} start @param {number} end @param {number} size
 */
function within(centre, start, end, size) {
  return Math.min(Math.max(centre, start + size / 2), end - size / 2);
}
