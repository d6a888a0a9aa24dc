/** The "Play rated" button that several screens show. */

import { button } from "../ui/parts.js";
import { playRated } from "./dealing.js";

/** @param {Library} games @param {string | undefined} variant */
export function ratedButton(games, variant, style = "") {
  return button("Play rated", () => playRated(games, variant), style);
}
