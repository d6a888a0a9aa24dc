/**
 * The variants of this release, so that an app which has never had a network can deal. The server's
 * list replaces them.
 * @type {import("../../types/names.js").Variant[]}
 */
export const FIRST_VARIANTS = [
  {
    name: "classic",
    description: "Build four rows from 2 to King, with three redeals.",
    default: true,
    rows: 4,
    columns: 13,
    ranks: "23456789TJQK",
    gap_rank: "A",
    starts_dealt: false,
    cards: 48,
    redeals: 3,
    locked_runs: true,
    difficulties: ["easy", "medium", "hard"],
  },
  {
    name: "mini",
    description: "Build four rows from Ace to 6, with no redeal.",
    default: false,
    rows: 4,
    columns: 7,
    ranks: "A23456",
    gap_rank: "7",
    starts_dealt: true,
    cards: 24,
    redeals: 0,
    locked_runs: true,
    difficulties: ["easy", "medium", "hard"],
  },
  {
    name: "montana",
    description: "The traditional game: two redeals, and a 2 may leave the first column.",
    default: false,
    rows: 4,
    columns: 13,
    ranks: "23456789TJQK",
    gap_rank: "A",
    starts_dealt: false,
    cards: 48,
    redeals: 2,
    locked_runs: false,
    difficulties: ["easy", "medium", "hard"],
  },
];
