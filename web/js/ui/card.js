import { el, icon } from "./dom.js";

/**
 * Returns a card's face. It is hidden from screen readers, so its parent needs a label.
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
