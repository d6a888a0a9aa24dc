/** Reads docs/vectors.json as docs/rules.md tells the author of a client to. */

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { runsOf, sameCell } from "../../../sdk/src/rules/board.js";
import { predict, trailAfter } from "../../../sdk/src/rules/position.js";
import { sha256 } from "../../../sdk/src/rules/sha256.js";
import { dealt, redealt, SHUFFLE_VERSION } from "../../../sdk/src/rules/shuffle.js";
import { localDeal } from "../../../sdk/src/sync/local-deal.js";
import { PUBLISHED, VARIANTS } from "./vectors.js";

/** Returns the action in full, or null unless the position offers exactly one such action. */
function offered({ legal, undoable, playable, redealsLeft, ending }, { type, card, to }) {
  const moves = legal.filter((move) => move.card === card && sameCell(move.to, to ?? move.to));
  const isOffered = {
    move: moves.length === 1,
    undo: undoable,
    redeal: playable && redealsLeft,
    abandon: !ending,
  };
  return isOffered[type] ? { type, ...moves[0] } : null;
}

test("the published hashes, deals and redeals", () => {
  assert.equal(PUBLISHED.shuffle_version, SHUFFLE_VERSION);
  for (const { text, sha256: digest } of PUBLISHED.sort_keys) assert.equal(sha256(text), digest);
  for (const { variant, seed, board, legal_moves, seed_hash } of PUBLISHED.deals) {
    assert.deepEqual(dealt(VARIANTS[variant], seed), board);
    const deal = () => localDeal(randomUUID, VARIANTS[variant], seed);
    if (!legal_moves.length) assert.throws(deal, { code: "unplayable_deal" });
    else assert.deepEqual([deal().legal_moves, deal().seed_hash], [legal_moves, seed_hash]);
  }
  for (const { variant, seed, round, before, after } of PUBLISHED.redeals) {
    assert.deepEqual(redealt(VARIANTS[variant], before, seed, round), after);
  }
});

for (const { name, variant: variantName, seed, steps } of PUBLISHED.games) {
  test(`the published game of ${variantName}: ${name}`, () => {
    const variant = VARIANTS[variantName];
    const start = localDeal(randomUUID, variant, seed);
    const made = [];
    const position = () => predict(variant, start, made);
    for (const { actions, game, refused } of steps) {
      if (refused) {
        assert.equal(offered(position(), actions[0]), null, refused);
        continue;
      }
      for (const action of actions) made.push(offered(position(), action));
      const { status, ending, board, legal, moves, redealsLeft } = position();
      assert.deepEqual(game, {
        status,
        end_reason: ending,
        board,
        runs: runsOf(variant, board),
        legal_moves: legal,
        undo_stack: ending ? [] : made.reduce(trailAfter, []).map(({ type, ...move }) => move),
        moves,
        undos: made.filter(({ type }) => type === "undo").length,
        redeals_left: redealsLeft,
      });
    }
  });
}

test("a variant that the SDK has never heard of is dealt from its description", () => {
  const variant = { ...VARIANTS.mini, name: "tiny", ranks: "3456", gap_rank: "9", columns: 5 };
  const board = dealt(variant, "1");
  const ranks = board.flat().map((card) => card?.[0] ?? "-");
  assert.equal(ranks.sort().join(""), "----3333444455556666");
  assert.ok(board.every((row) => row.length === 5 && row[0][0] === "3"));
});
