import assert from "node:assert/strict";
import { createHash, randomUUID } from "node:crypto";
import { test } from "node:test";
import { legalMoves, runsOf, sameCell, swapped } from "../../../sdk/src/rules/board.js";
import { predict } from "../../../sdk/src/rules/position.js";
import { sha256 } from "../../../sdk/src/rules/sha256.js";
import { dealt, redealt } from "../../../sdk/src/rules/shuffle.js";
import { localDeal } from "../../../sdk/src/sync/local-deal.js";
import { framesOf } from "../../../web/js/replays/frames.js";
import { GAMES, VARIANTS } from "./vectors.js";

function sequences(variant, board, depth) {
  if (depth === 0) return 1;
  const counts = legalMoves(variant, board).map((move) =>
    sequences(variant, swapped(board, move), depth - 1),
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

/** The recorded game as actions, each of which the rules must offer. */
function actionsOf({ variant, rounds }) {
  return rounds
    .flatMap(({ start, moves }) => {
      let board = start;
      const made = moves.map(({ card, to }) => {
        const move = legalMoves(variant, board).find(
          (each) => each.card === card && sameCell(each.to, to),
        );
        board = swapped(board, move);
        return { type: "move", ...move };
      });
      return [{ type: "redeal" }, ...made];
    })
    .slice(1);
}

const recorded = (name, seed) =>
  GAMES.find((game) => game.variant.name === name && game.seed === seed);

test("SHA-256 agrees with Node's at every length up to three blocks", () => {
  for (let length = 0; length <= 192; length++) {
    const text = "1:classic:seed-_".repeat(12).slice(0, length);
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
});

test("every deal and redeal is the recorded one", () => {
  assert.deepEqual(new Set(GAMES.map(({ variant }) => variant)), new Set(Object.values(VARIANTS)));
  for (const { variant, seed, rounds } of GAMES) {
    const redeals = rounds.slice(0, -1).map(({ end }, at) => redealt(variant, end, seed, at + 1));
    assert.deepEqual(
      [dealt(variant, seed), ...redeals],
      rounds.map(({ start }) => start),
    );
  }
});

test("the rules count as many move sequences as the vectors", () => {
  for (const { variant, rounds, perft } of GAMES) {
    assert.deepEqual(
      perft.map((_, at) => sequences(variant, rounds[0].start, at + 1)),
      perft,
    );
  }
});

test("a whole game is predicted from its seed, and replayed from its log", () => {
  for (const game of GAMES) {
    const { variant, seed, rounds } = game;
    if (!game.perft[0] && !variant.redeals) continue; // no such game can be dealt
    const { end, runs } = rounds.at(-1);
    const position = predict(variant, localDeal(randomUUID, variant, seed), actionsOf(game));
    assert.deepEqual([position.board, runsOf(variant, position.board)], [end, runs]);
    assert.equal(
      position.status === "won",
      runs.every((run) => run === variant.ranks.length),
    );
    assert.deepEqual(
      framesOf(
        rounds.map(({ start }) => start),
        actionsOf(game),
      ).at(-1).board,
      end,
    );
  }
});

test("a game with no move is lost only once no redeal is left", () => {
  const mini = predict(
    VARIANTS.mini,
    localDeal(randomUUID, VARIANTS.mini, "2"),
    actionsOf(recorded("mini", "2")),
  );
  assert.deepEqual([mini.status, mini.ending, mini.undoable], ["lost", "stuck", undefined]);
  const round = actionsOf(recorded("classic", "1")).slice(0, 5);
  const classic = predict(VARIANTS.classic, localDeal(randomUUID, VARIANTS.classic, "1"), round);
  assert.deepEqual([classic.status, classic.legal], ["active", []]);
});

test("undo takes back a move, but does not cross a redeal", () => {
  const game = localDeal(randomUUID, VARIANTS.classic, "1");
  const [move] = actionsOf(recorded("classic", "1"));
  const undone = predict(VARIANTS.classic, game, [move, { type: "undo" }]);
  assert.deepEqual([undone.board, undone.moves, undone.undoable], [game.board, 0, undefined]);
  assert.equal(predict(VARIANTS.classic, game, [move, { type: "redeal" }]).undoable, undefined);
});

test("a redeal from a secret seed, or by an unknown shuffle, waits for the server", () => {
  for (const unknown of [{ seed: null }, { shuffle_version: 2 }]) {
    const game = { ...localDeal(randomUUID, VARIANTS.classic, "1"), ...unknown };
    const { board, shuffling, playable } = predict(VARIANTS.classic, game, [{ type: "redeal" }]);
    assert.deepEqual([board, shuffling, playable], [game.board, true, false]);
  }
});

test("play stops at the server's limit of actions", () => {
  const at = (version) =>
    predict(VARIANTS.mini, { ...localDeal(randomUUID, VARIANTS.mini, "4"), version }, []);
  assert.deepEqual(
    [at(4999).playable, at(5000).playable, at(5000).status],
    [true, false, "active"],
  );
});
