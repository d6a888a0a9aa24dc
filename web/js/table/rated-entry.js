/** The "Play rated" button that several screens show. */

import { button } from "../ui/parts.js";
import { isRated } from "../ui/words.js";
import { deal, goTo } from "./dealing.js";

/**
 * Returns a button that opens the rated game under way in any variant, or else deals one.
 * @param {Library} games
 * @param {string | undefined} variant
 */
export function ratedButton(games, variant, style = "") {
  const play = async () => {
    const underWay = (await games.unfinished()).find(isRated);
    await (underWay ? goTo(games, underWay) : deal(games, { variant, rated: true }));
  };
  return button("Play rated", play, style);
}
