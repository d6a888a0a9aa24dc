/** The ways in. None deals a game until a button is pressed. */

import { get } from "../api/reading.js";
import { isRegistered } from "../api/session.js";
import { getVariant } from "../api/variants.js";
import { deal, goTo, usualOrder } from "../table/dealing.js";
import { chooseGame } from "../table/new-game.js";
import { cardFace } from "../ui/card.js";
import { el } from "../ui/dom.js";
import { button, heading, linkButton, note, row } from "../ui/parts.js";
import { listenForKeys } from "../ui/shortcuts.js";
import { capitalised, count, day } from "../ui/words.js";
import { afterSaving } from "./saving.js";
import { tableScreen } from "./table.js";

/** @type {View} */
export async function homeScreen(visit) {
  const { games, signal } = visit;
  const live = await games.resume(signal);
  signal.throwIfAborted();
  if (live) return tableScreen(live, visit);
  const play = async () => deal(games, await usualOrder());
  const playDaily = async () => deal(games, { variant: (await usualOrder()).variant, daily: true });
  listenForKeys({ n: play }, signal);
  return lobby(
    "Addiction Solitaire",
    "Every card is face up. Slide them into the gaps until each row is one suit, in order.",
    button("Play", play, "primary large"),
    row(
      button("Daily deal", playDaily),
      button("Choose a game", () => chooseGame(games)),
    ),
    !isRegistered() &&
      note("No account needed. Have one? ", el("a", { href: "#/sign-in" }, "Sign in")),
  );
}

/** @type {View} */
export async function sharedDealScreen({ query, games }) {
  const [variant, seed] = [query.get("variant") ?? (await getVariant()).name, query.get("seed")];
  if (!seed)
    return lobby("A shared deal", "This link has lost its seed.", linkButton("To the table", "#/"));
  return lobby(
    "A shared deal",
    "Play the very same cards, redeals included, and see how far you get.",
    button("Play this deal", () => deal(games, { variant, seed }), "primary large"),
    note(`${capitalised(variant)} · not ranked · seed `, el("code", {}, seed)),
  );
}

/** @type {View} */
export async function dailyScreen(visit) {
  const { query, signal, games } = visit;
  await afterSaving(visit);
  const { name } = await getVariant(query.get("variant"));
  /** @type {Schemas["Daily"]} */
  const { date, players, wins, game, streak } = await get(`daily/?variant=${name}`, signal);
  const label = !game ? "Play the daily" : game.ended_at ? "See your result" : "Go on playing";
  // After midnight, an order would start the next day's attempt in place of this one.
  const play = () => (game ? goTo(games, game) : deal(games, { variant: name, daily: true }));
  return lobby(
    "The daily deal",
    `${capitalised(name)}, ${day(date)}. The same winnable deal for everybody, and one attempt each.`,
    button(label, play, "primary large"),
    note(
      `${count(players, "attempt")} and ${count(wins, "win")} so far.`,
      Boolean(streak) && ` Your streak is ${count(streak ?? 0, "day")}.`,
    ),
  );
}

/** @param {string} title @param {string} lead @param {Child[]} children */
function lobby(title, lead, ...children) {
  const fan = ["2S", "7D", "JC", "QH", "KS"].map((card) =>
    el("span", { class: "cell" }, cardFace(card)),
  );
  return el(
    "div",
    { class: "lobby" },
    el("div", { class: "fan" }, ...fan),
    heading(title),
    el("p", { class: "lead" }, lead),
    ...children,
  );
}
