import assert from "node:assert/strict";
import { test } from "node:test";
import { moveToRedo } from "../../../sdk/src/rules/redo.js";

const move = (card, row) => ({ card, from: { row: 3, col: 5 }, to: { row, col: 0 } });
const MOVES = { a: move("2C", 0), b: move("2D", 1), c: move("2H", 2), elsewhere: move("2C", 3) };

/** Each word is the name of a move above, or the type of another step. */
function stepsOf(words) {
  return words.split(" ").map((word, seq) => ({
    seq,
    ...(MOVES[word] ? { type: "move", ...MOVES[word] } : { type: word }),
  }));
}

for (const [rule, words, expected] of [
  ["there is nothing to redo without an undo", "a b"],
  ["the move that was undone last comes first", "a b undo undo", "a"],
  ["a redo keeps the moves that followed it", "a b c undo undo undo a", "b"],
  ["a redo can be undone and redone", "a b undo undo a undo a", "b"],
  ["redoing every move leaves none", "a b undo undo a b"],
  ["another card's move ends the redo", "a b undo undo c"],
  ["the same card in another gap ends the redo", "a b undo undo elsewhere"],
  ["undoing that other move does not bring the old ones back", "a b undo undo c undo c"],
  ["a redeal ends the redo", "a undo redeal"],
  ["a pause keeps the redo", "a undo pause resume", "a"],
  ["a move from before the steps cannot be redone, nor can those after it", "b undo undo"],
  ["the end of a log is enough for the moves that it has", "undo a undo", "a"],
]) {
  test(rule, () => assert.deepEqual(moveToRedo(stepsOf(words)), MOVES[expected]));
}
