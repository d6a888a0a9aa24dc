/** What the player does at the table, with the sounds and words that go with it. */

import { isRegistered } from "../api/session.js";
import { sameCell } from "../game/rules.js";
import { movesMeant } from "../game/tapping.js";
import { BoardView } from "../ui/board.js";
import { ask } from "../ui/dialogs.js";
import { announce } from "../ui/notices.js";
import { sound } from "../ui/sounds.js";
import { count, moveName, undoName } from "../ui/words.js";
import { advice, choosing, refusal, situation } from "./prompts.js";

/** Fires "change" when the table needs drawing again. */
export class Hand extends EventTarget {
  #live;
  #shown;
  /** @type {import("../game/tapping.js").Choice | null} */
  #choice = null;
  /** @type {import("./prompts.js").Remark | null} */
  #remark = null;

  /** @param {import("../game/live.js").LiveGame} live @param {AbortSignal} signal */
  constructor(live, signal) {
    super();
    this.#live = live;
    this.#shown = live.position;
    this.board = new BoardView(live.variant, (cell, byKeyboard) => this.#tap(cell, byKeyboard));
    live.addEventListener("change", () => this.#follow(), { signal });
    this.#draw();
  }

  get remark() {
    return this.#remark ?? situation(this.#live);
  }

  undo() {
    const move = this.#live.position.undoable;
    if (!move) return announce("There is no move to undo.");
    announce(`${undoName(move)}.`);
    sound("undo");
    this.#live.play({ type: "undo" });
  }

  redeal() {
    const { playable, redealsLeft } = this.#live.position;
    if (!playable) return;
    if (!redealsLeft) return this.#say({ text: "There is no redeal left." });
    sound("deal");
    this.#live.play({ type: "redeal" });
  }

  async hint() {
    if (!this.#live.position.playable) return;
    const question = {
      title: "Take a hint?",
      text: "With a hint this game counts as a loss on the leaderboards, even if you win it, and ends your ranked streak. Your personal statistics are not affected.",
      yes: "Show the hint",
      no: "Play on",
    };
    if (isRegistered() && this.#live.game.ranked && !(await ask(question))) return;
    const hint = await this.#live.hint();
    if (hint) this.#say(advice(hint));
  }

  async giveUp() {
    const text = "The game will count as a loss and end your streak.";
    const agreed = await ask({ title: "Give up?", text, yes: "Give up", no: "Play on" });
    if (agreed && this.#live.position.status === "active") this.#live.play({ type: "abandon" });
  }

  deselect() {
    this.#say(null);
  }

  /** @param {Cell} cell @param {boolean} byKeyboard */
  #tap(cell, byKeyboard) {
    const { board, legal, playable } = this.#live.position;
    if (!playable) return;
    if (this.#choice && sameCell(cell, this.#choice.cell)) return this.deselect();
    const moves = movesMeant(cell, legal, this.#choice);
    if (moves.length === 1) return this.#move(moves[0]);
    if (moves.length === 0) {
      sound("refuse");
      this.board.refuse(cell);
      return this.#say(refusal(this.#live.variant, board, cell));
    }
    sound("select");
    this.#say(choosing(board, { cell, moves }), { cell, moves });
    if (byKeyboard) this.board.focus(board[cell.row][cell.col] ? moves[0].to : moves[0].from);
  }

  /** @param {Move} move */
  #move(move) {
    const before = this.#live.position.placed;
    this.#live.play({ type: "move", ...move });
    const { placed, legal, status } = this.#live.position;
    announce(`${moveName(move)}.${placed > before ? ` ${count(placed, "card")} placed.` : ""}`);
    if (status !== "active") sound(status);
    else if (!legal.length) sound("stuck");
    else sound(placed > before ? "place" : "move");
  }

  /** A choice or a hint holds only for the board that it was made on. */
  #follow() {
    const [before, now] = [this.#shown, this.#live.position];
    this.#shown = now;
    if (before.shuffling && now.playable)
      announce(`Redealt. ${count(now.redealsLeft, "redeal")} left.`);
    if (String(before.board) !== String(now.board) || !now.playable) this.deselect();
    else this.#draw();
  }

  /**
   * @param {import("./prompts.js").Remark | null} remark
   * @param {import("../game/tapping.js").Choice | null} choice
   */
  #say(remark, choice = null) {
    this.#remark = remark;
    this.#choice = choice;
    this.#draw();
  }

  #draw() {
    const { board, legal, shuffling } = this.#live.position;
    this.board.show(board, { legal, choice: this.#choice, pointed: this.remark.pointed });
    this.board.element.classList.toggle("shuffling", shuffling);
    this.dispatchEvent(new Event("change"));
  }
}
