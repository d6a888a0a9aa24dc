/** The published test vectors, and the recorded games of tests/vectors. */

import { readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url)));

export const PUBLISHED = read("../../../docs/vectors.json");
export const VARIANTS = Object.fromEntries(PUBLISHED.variants.map((each) => [each.name, each]));

const recorded = read("../../vectors/games.json");

export const GAMES = recorded.map(({ variant, rounds, ...game }) => ({
  ...game,
  variant: VARIANTS[variant],
  rounds: rounds.map(({ start, moves, end, runs }) => ({
    start: boardOf(start),
    moves: moves.split(" ").filter(Boolean).map(moveOf),
    end: boardOf(end),
    runs,
  })),
}));

function boardOf(rows) {
  return rows.map((row) => row.split(" ").map((card) => (card === "--" ? null : card)));
}

function moveOf(text) {
  const [card, row, col] = text.split(/[@,]/);
  return { card, to: { row: Number(row), col: Number(col) } };
}
