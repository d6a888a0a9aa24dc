import assert from "node:assert/strict";
import { test } from "node:test";
import { bestFirst, cardsAt } from "../../../sdk/src/rules/race.js";

test("an opponent's cards are shown only from the moment that they were placed", () => {
  const progress = [
    [0, 2],
    [4000, 3],
    [9000, 7],
  ];
  const shown = [-5, 0, 3999, 4000, Infinity].map((ms) => cardsAt({ progress }, ms));
  assert.deepEqual(shown, [2, 2, 2, 3, 7]);
});

test("time orders the wins of a field, and only cards order the rest", () => {
  const field = [
    { name: "slow draw", cards_placed: 9, won: false, time_ms: 80 },
    { name: "slow win", cards_placed: 24, won: true, time_ms: 70 },
    { name: "quick draw", cards_placed: 9, won: false, time_ms: 10 },
    { name: "near miss", cards_placed: 22, won: false, time_ms: 20 },
    { name: "quick win", cards_placed: 24, won: true, time_ms: 60 },
  ];
  assert.deepEqual(
    field.sort(bestFirst).map(({ name }) => name),
    ["quick win", "slow win", "near miss", "slow draw", "quick draw"],
  );
});
