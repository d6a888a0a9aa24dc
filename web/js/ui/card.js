import { el } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

// Each drawing is a single path. The page's sprite would cost several elements for each, and a
// board has over a hundred of them to style and lay out.
/** @type {Record<string, string>} */
const SUITS = {
  C: "M28 24a22 22 0 0144 0 22 22 0 01-44 0M1 59a22 22 0 0144 0 22 22 0 01-44 0M55 59a22 22 0 0144 0 22 22 0 01-44 0M43 40h14l5 22h-8c0 17 4 28 14 37H32c10-9 14-20 14-37h-8z",
  D: "M50 0q18 28 41 50Q68 72 50 100 32 72 9 50 32 28 50 0z",
  H: "M50 97C38 76 3 58 3 31 3 16 14 5 27 5c11 0 20 7 23 18C53 12 62 5 73 5c13 0 24 11 24 26 0 27-35 45-47 66z",
  S: "M50 0C39 20 7 37 7 60c0 13 9 21 20 21 8 0 15-4 19-10-1 12-5 21-13 28h34c-8-7-12-16-13-28 4 6 11 10 19 10 11 0 20-8 20-21C93 37 61 20 50 0z",
};
/** @type {Record<string, string>} */
const CROWNS = {
  J: "M20 46C16 26 34 17 52 20c16 2 27 12 28 26zM56 17C63 3 80-1 96 3 91 16 81 24 72 25q-7-6-16-8zM20 50h60a4 4 0 010 8H20a4 4 0 010-8",
  Q: "M22 46L9 24q14 13 20-8 13 20 21-5 8 25 21 5 6 21 20 8L78 46zM3.5 20a4.5 4.5 0 019 0 4.5 4.5 0 01-9 0M24.5 12a4.5 4.5 0 019 0 4.5 4.5 0 01-9 0M45 6a5 5 0 0110 0 5 5 0 01-10 0M66.5 12a4.5 4.5 0 019 0 4.5 4.5 0 01-9 0M87.5 20a4.5 4.5 0 019 0 4.5 4.5 0 01-9 0M25 50h50a4 4 0 010 8H25a4 4 0 010-8",
  K: "M15 46L6 13l26 17 15-14v-5h-6V5h6V0h6v5h6v6h-6v5l15 14 26-17-9 33zM16 50h68q2 0 2 2v5q0 2-2 2H16q-2 0-2-2v-5q0-2 2-2",
};

/**
 * Returns a card's face. It is hidden from screen readers, so its parent needs a label.
 * @param {string} card
 */
export function cardFace([rank, suit], style = "card") {
  const crown = CROWNS[rank];
  return el(
    "span",
    { class: `${style} suit-${suit} rank-${rank}`, "aria-hidden": "true" },
    el("span", { class: "rank" }, rank === "T" ? "10" : rank),
    suit && drawing("index", SUITS[suit]),
    suit &&
      el(
        "span",
        { class: crown ? "art court" : "art" },
        crown && drawing("crown", crown, 60),
        drawing("pip", SUITS[suit]),
      ),
  );
}

/** @param {string} className @param {string} path one that is 100 units wide */
function drawing(className, path, height = 100) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", `0 0 100 ${height}`);
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  return svg;
}
