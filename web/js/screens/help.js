import { getVariants } from "../client.js";
import { tutorialButton } from "../tutorial/offer.js";
import { cardFace } from "../ui/card.js";
import { el } from "../ui/dom.js";
import { note, page, panel, row } from "../ui/parts.js";
import { capitalised } from "../ui/words.js";

const RULES = [
  "Build four rows, each in one suit, from the 2 on the left up to the King.",
  "A gap takes the next card up from its left neighbour, in the same suit. A gap in the first column takes any 2.",
  "Nothing follows a King or another gap. Such a gap is dead until its neighbour changes.",
  "When you are stuck, redeal. The runs that start with a 2 in the first column stay, and the rest is shuffled. If a card can still move, you are asked first. You can turn that off in the settings.",
  "The game is lost when no card can move and no redeal is left.",
];

const TIPS = [
  [
    "Look at the gap you leave.",
    "Every move opens one. See which card it will take before you move.",
  ],
  [
    "Mind the Kings.",
    "Moving the card to the right of a King opens a dead gap. Put that off, or move the King first.",
  ],
  [
    "Work backwards.",
    "Find the card that blocks a run, then the gap that would take it, then what would open that gap.",
  ],
  ["Choose rows with care.", "Give a 2 the row whose second card is easiest to clear."],
  ["Grow the runs before a redeal.", "They are all that it keeps, however neat the rest looks."],
];

const KEYS = [
  ["Tab", "Next card that can move, or gap"],
  ["Arrows", "Any card or gap"],
  ["Enter, Space", "Play it"],
  ["Esc", "Drop the selection, or put a dragged card back"],
  ["N", "Deal a new game"],
  ["R", "Redeal"],
  ["U, Ctrl+Z", "Undo"],
  ["Y, Ctrl+Shift+Z", "Redo"],
  ["H", "Hint"],
  ["M", "Mute"],
];

const QUESTIONS = [
  [
    "Can every deal be won?",
    "No. If you want one that can, choose a winnable deal or the daily: the solver has found a way through those without a redeal. A winnable deal can be easy, medium or hard, and easy ones are not ranked.",
  ],
  [
    "How do I play against friends?",
    "Under Together, challenge a friend or make a cup, and send its link. Everybody gets the same winnable deals, once each and without hints. Most cards placed wins, then least time. After the close you can compare any two games.",
  ],
  [
    "How does rated play work?",
    "You get a secret winnable deal, and race recorded games of it by players and bots near your rating. More cards placed is better, counting the most that you had. Between two wins, less time is better. Each result moves your rating, in large steps at first.",
  ],
  [
    "Can I pause or leave a rated game?",
    "Its clock never stops. If you give up or run out of time, the game counts with the cards that you had placed. Moves made without a connection count only if they reach the server in time.",
  ],
  [
    "How is the daily ranked?",
    "By the most cards that you had in place, then by time, so a game that you lose has a rank too. The daily has no hints. Once it has closed, you can play it as practice with them.",
  ],
  [
    "Why does my win await a check?",
    "A win that looks like a program's, such as a very fast one, waits for staff. Some honest wins do too. If staff clear it, it counts in full. Until then the rankings count it as a loss, and its daily or cup is marked as provisional.",
  ],
  [
    "What does undo cost?",
    "Nothing but time. It goes back as far as the last redeal, though not once the game has ended. Redo makes the undone moves again, until you make a different move or redeal.",
  ],
  [
    "What does a hint cost?",
    "The game counts as a loss in your ranked figures, which ends your ranked streak. Your personal statistics count it as usual. Dailies, cups and rated games have no hints.",
  ],
  [
    "What if I leave a game?",
    "Unless it is rated, it waits for you, with the clock stopped. It becomes a loss if you give up, deal another of its kind, or leave it for too long: usually a week, or for a daily until 01:00 UTC the next day.",
  ],
  [
    "Why is my ranked time longer than the clock showed?",
    "Ranked time runs from the deal to the last card and never pauses, so nobody gains by thinking with the clock stopped.",
  ],
  [
    "What if my connection drops?",
    "Play on. Your moves are kept in this browser and sent when it is back. Hints, ranked deals and their redeals need the server. Without it, New deals a practice game, which joins your statistics later.",
  ],
  [
    "Can I install it?",
    "Yes. Choose Install or Add to Home Screen in your browser's menu. Installed or not, it opens with no connection once you have been here.",
  ],
  [
    "Are the shuffles fair?",
    "A random seed fixes the deal and every redeal before your first move. Share has the seed's fingerprint during the game, and the seed itself afterwards.",
  ],
  [
    "Do I need an account?",
    "No, but only this browser knows a guest, and clearing its cookies and site data loses them. Registering keeps your guest games, lets you go on with them on another device, and lists you on the leaderboards.",
  ],
];

/** @type {View} */
export async function helpScreen({ games }) {
  const variants = (await getVariants()).map(({ name, description }) => [
    `${capitalised(name)}.`,
    description,
  ]);
  const keys = KEYS.map(([key, does]) =>
    el("div", {}, el("dt", {}, el("kbd", {}, key)), el("dd", {}, does)),
  );
  const answers = QUESTIONS.map(([question, answer]) =>
    el("details", {}, el("summary", {}, question), el("p", {}, answer)),
  );
  return page(
    "How to play",
    "wide",
    panel(
      "The rules",
      example(),
      el("ol", { class: "prose" }, ...RULES.map((rule) => el("li", {}, rule))),
      row(tutorialButton(games)),
    ),
    panel("Variants", points(variants)),
    panel("Strategy", points(TIPS)),
    panel("Keyboard", el("dl", { class: "keys" }, ...keys)),
    panel("Questions", el("div", {}, ...answers)),
    note(
      "Writing a client of your own? This one uses only ",
      el("a", { href: "/api/docs/" }, "the public API"),
      ".",
    ),
  );
}

/** @param {string[][]} entries */
function points(entries) {
  const items = entries.map(([lead, text]) => el("li", {}, el("strong", {}, lead), ` ${text}`));
  return el("ul", { class: "prose" }, ...items);
}

function example() {
  /** @param {string} state @param {Child} [face] */
  const cell = (state, face) => el("span", { class: `cell ${state}` }, face);
  return el(
    "figure",
    { class: "stack tight" },
    el(
      "div",
      { class: "example" },
      cell("solved", cardFace("2H")),
      cell("solved", cardFace("3H")),
      cell("gap", cardFace("4H", "ghost")),
      cell("", cardFace("KS")),
      cell("gap dead"),
      cell("movable", cardFace("4H")),
    ),
    el(
      "figcaption",
      { class: "note" },
      "The underlined cards are placed. The 4 of hearts is outlined because a gap takes it: drag it there, or tap either. The gap after the King is dead.",
    ),
  );
}
