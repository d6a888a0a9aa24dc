import { figures } from "./parts.js";
import { duration, FIGURE_NAMES, NONE } from "./words.js";

/** @param {Figures} of */
export function figureTiles(of) {
  return figures(
    [
      ["Played", String(of.played)],
      ["Won", String(of.wins)],
      ["Lost", String(of.losses)],
      ["Abandoned", String(of.abandoned)],
      ["Win rate", of.win_rate === null ? NONE : `${Math.round(of.win_rate * 100)}%`],
      ["Current streak", String(of.current_streak)],
      [FIGURE_NAMES.best_streak, String(of.best_streak)],
      [
        FIGURE_NAMES.fastest_time_ms,
        of.fastest_time_ms === null ? NONE : duration(of.fastest_time_ms),
      ],
      [FIGURE_NAMES.fewest_moves, String(of.fewest_moves ?? NONE)],
      [FIGURE_NAMES.most_cards_placed, String(of.most_cards_placed)],
    ],
    "tiles",
  );
}
