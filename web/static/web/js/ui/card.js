import { el, icon } from "./dom.js";

/**
 * A card's face. Whatever holds it gives it a name.
 * @param {string} card
 */
export function cardFace([rank, suit], style = "card") {
  const isCourt = "JQK".includes(rank);
  return el(
    "span",
    { class: `${style} suit-${suit} rank-${rank}`, "aria-hidden": "true" },
    el("span", { class: "rank" }, rank === "T" ? "10" : rank),
    suit && icon(`suit-${suit}`, "index"),
    suit &&
      el(
        "span",
        { class: isCourt ? "art court" : "art" },
        isCourt && icon(`court-${rank}`, "crown"),
        icon(`suit-${suit}`, "pip"),
      ),
  );
}
