import { el } from "./dom.js";
import { count } from "./words.js";

const BANDS = 8;

/**
 * Returns a histogram of players by cards placed. The last bar counts only the wins.
 * @param {{cards_placed: number, players: number}[]} spread
 * @param {number} cards how many a win places
 * @param {number} [own] the viewer's cards placed
 */
export function spreadChart(spread, cards, own = -1) {
  const width = Math.ceil(cards / BANDS);
  const ranges = Array.from({ length: Math.ceil(cards / width) }, (_, band) => [
    band * width,
    Math.min((band + 1) * width, cards) - 1,
  ]);
  const bands = [...ranges, [cards, cards]].map(([from, to]) => {
    const holds = (/** @type {number} */ placed) => from <= placed && placed <= to;
    const within = spread.filter(({ cards_placed }) => holds(cards_placed));
    const players = within.reduce((sum, each) => sum + each.players, 0);
    return { from, to, players, isOwn: holds(own) };
  });
  const most = Math.max(1, ...bands.map(({ players }) => players));
  const bars = bands.map(({ from, to, players, isOwn }) => {
    const result = from === cards ? "Won" : `${from} to ${to} cards`;
    const name = `${result}: ${count(players, "player")}${isOwn ? ". Your result is here" : ""}`;
    const bar = el(
      "div",
      { role: "img", class: isOwn && "own", "aria-label": name, title: name },
      el("span", {}, players > 0 && players.toLocaleString("en", { notation: "compact" })),
      el("i"),
      el("span", {}, from === cards ? "Won" : `${from}+`),
    );
    bar.style.setProperty("--share", String(players / most));
    return bar;
  });
  return el(
    "figure",
    { class: "spread" },
    el("div", {}, ...bars),
    el(
      "figcaption",
      { class: "note" },
      "Ranked players by cards placed.",
      own >= 0 && " Gold marks your result.",
    ),
  );
}
