/** Gives every card on the page the look that the player chose, in this tab or in another. */

import { onPreferences, preferences } from "./preferences.js";

export function followDeck() {
  const apply = () => {
    const { fourColours, largeFaces } = preferences();
    document.documentElement.classList.toggle("four-colours", fourColours);
    document.documentElement.classList.toggle("large-faces", largeFaces);
  };
  onPreferences(apply);
  apply();
}
