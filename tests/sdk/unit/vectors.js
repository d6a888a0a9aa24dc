/** The recorded games of tests/vectors, and the variants as `variants/` describes them. */

import { readFileSync } from "node:fs";

const LONG = { rows: 4, columns: 13, ranks: "23456789TJQK", cards: 48 };
const SHORT = { rows: 4, columns: 7, ranks: "A23456", cards: 24 };

export const VARIANTS = {
  classic: { name: "classic", ...LONG, redeals: 3, locked_runs: true },
  mini: { name: "mini", ...SHORT, redeals: 0, locked_runs: true },
  montana: { name: "montana", ...LONG, redeals: 2, locked_runs: false },
};

const recorded = JSON.parse(readFileSync(new URL("../../vectors/games.json", import.meta.url)));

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
