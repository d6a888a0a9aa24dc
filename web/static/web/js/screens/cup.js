/** A cup, as its link shows it. All of it follows the server without a reload. */

import { cupPath, isRematchMissed } from "../api/cups.js";
import { pathOf } from "../api/paging.js";
import { isMe, session } from "../api/session.js";
import { watch } from "../api/watching.js";
import { Failure } from "../failure.js";
import { link, render } from "../router.js";
import { cupFormat, cupWindow, isFull } from "../ui/cup-words.js";
import { el, setText } from "../ui/dom.js";
import { toastError } from "../ui/notices.js";
import { note, page, panel, tabs } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { count } from "../ui/words.js";
import { nextSteps, sideSteps } from "./cup-actions.js";
import { standingsView } from "./cup-standings.js";
import { nameOf, plainName } from "./others.js";
import { afterSaving } from "./saving.js";

const PAGE = 25;
/** @type {[string, string][]} */
const CIRCLES = [
  ["", "Top"],
  ["around", "Around me"],
];

/** @type {View} */
export async function cupScreen(visit) {
  const { query, games, signal } = visit;
  const code = query.get("code");
  const circle = (session && query.get("circle")) ?? ""; // a player may pass on their address
  if (!code) throw new Failure("This link has lost its cup.");
  await afterSaving(visit);
  const [name, about, filter] = [el("bdi"), note(), el("div")];
  const verdict = el("p", { class: "verdict", role: "status" });
  const [steps, side] = [el("div", { class: "stack" }), el("div", { class: "row" })];
  const standings = standingsView((url) =>
    follow(pathOf(url)).catch((error) => {
      if (error.name !== "AbortError") throw error; // else the player has gone on
    }),
  );

  // A turn of the page leaves the address as it is, so its own link would do nothing.
  filter.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement && target.ariaCurrent) render();
  });

  const show = (/** @type {CupStandings} */ board) => {
    const { cup, me, total } = board;
    setText(name, cup.name);
    setText(verdict, verdictOf(board));
    const host = cup.owner && el("span", {}, " · by ", nameOf(cup.owner, cup.variant));
    redraw(about, cupFormat(cup), host, ` · ${cupWindow(cup)}`);
    const offer = (/** @type {boolean} */ isMissed) =>
      redraw(steps, ...nextSteps(cup, games, isMissed));
    if (cup.rematch) isRematchMissed(cup).then(offer);
    else offer(false);
    const hrefOf = (/** @type {string} */ circle) => link("cup", { code, circle });
    redraw(filter, me && total > PAGE && tabs("Players", CIRCLES, circle, hrefOf));
    redraw(side, ...sideSteps(cup));
    standings.show(board);
  };
  let watching = new AbortController();
  const follow = async (/** @type {string} */ path) => {
    signal.throwIfAborted();
    const next = new AbortController();
    signal.addEventListener("abort", () => next.abort());
    await watch(path, { show, rest, fail: toastError }, next.signal);
    watching.abort(); // only now, so that a page which did not turn still moves
    watching = next;
  };
  await follow(`${cupPath(code)}standings/?limit=${PAGE}${circle && "&around=me"}`);
  const screen = page(
    name,
    "narrow",
    about,
    el("div", { class: "panel stack" }, verdict, steps),
    panel("Standings", filter, ...standings.parts),
    side,
  );
  screen.classList.add("cup-page");
  if (circle) screen.querySelector(".me")?.toggleAttribute("data-centre");
  return screen;
}

/**
 * A crowded cup changes all the time, so its players ask less often.
 * @param {CupStandings} board
 */
function rest({ total }) {
  return Math.min(1 + total / 500, 20);
}

/** @param {CupStandings} board */
function verdictOf({ cup, me, results, total }) {
  const rank = me && `rank ${me.rank.toLocaleString("en")} of ${total.toLocaleString("en")}`;
  if (cup.status !== "closed") {
    const isInvited = !me && !isFull(cup) && cup.max_players === 2;
    if (isInvited && cup.owner && !isMe(cup.owner))
      return `${plainName(cup.owner)} challenges you.`;
    if (me && total === 1) return "Nobody else has joined yet.";
    if (!me?.games.some(({ counts }) => counts))
      return `${count(total, "player")} ${total === 1 ? "has" : "have"} joined.`;
    return `So far you have ${rank}.`;
  }
  if (results.some(({ games }) => games.some(({ status }) => status === "active")))
    return "The last games are being counted.";
  const winners = results.filter((row) => row.rank === 1);
  if (winners.length && !winners[0].games.some(({ counts }) => counts))
    return "This cup closed with no result.";
  if (total === 1) return "This cup closed with one player.";
  if (me?.rank === 1) return winners.length > 1 ? "You share first place." : "You won!";
  const outcome = winners.length === 1 ? `${plainName(winners[0])} won.` : "This cup has closed.";
  return rank ? `${outcome} You have ${rank}.` : outcome;
}
