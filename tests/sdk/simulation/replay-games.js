/**
 * Reads games that the Python engine played, one to a line, and requires the SDK's rules to reach
 * the same position at every step. It prints how many steps it compared.
 */

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { runsOf } from "../../../sdk/src/rules/board.js";
import { predict } from "../../../sdk/src/rules/position.js";
import { localDeal } from "../../../sdk/src/sync/local-deal.js";

function described(variant, position) {
  const { board, legal, undoable, placed, moves, redealsLeft, ending } = position;
  const undo = undoable ? { card: undoable.card, from: undoable.from, to: undoable.to } : null;
  return [board, legal, undo, runsOf(variant, board), placed, moves, redealsLeft, ending];
}

let compared = 0;
for await (const line of createInterface(process.stdin)) {
  const { variant, seed, steps } = JSON.parse(line);
  let game = localDeal(() => "id", variant, seed);
  let pending = [];
  for (const [at, { action, position, answer }] of steps.entries()) {
    if (action) pending.push(action);
    const found = JSON.stringify(described(variant, predict(variant, game, pending)));
    const expected = JSON.stringify(position);
    if (found !== expected)
      assert.fail(`${variant.name} ${seed}, step ${at}:\n${found}\n${expected}`);
    if (answer) [game, pending] = [{ ...game, ...answer }, []];
    compared++;
  }
}
console.log(compared);
