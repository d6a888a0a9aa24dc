/** The buttons and notes that tell a cup's viewer what they can do next. */

import { hasCode } from "../../../sdk/src/api/errors.js";
import { Failure } from "../../../sdk/src/failure.js";
import { deleteCup, joinCup, joinRematch, removeFromCup } from "../api/cups.js";
import { isMe, isRegistered, playerId, serverNow } from "../client.js";
import { go, link, redirect, render } from "../router.js";
import { deal } from "../table/dealing.js";
import { editCup } from "../table/edit-cup.js";
import { shareCup } from "../table/sharing.js";
import { hasSeenADeal, isFull, nextDeal } from "../ui/cup-words.js";
import { ask } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { button, linkButton, note, row } from "../ui/parts.js";
import { deadline } from "../ui/words.js";
import { invitePlayers } from "./inviting.js";
import { report } from "./others.js";

const RULES =
  "Most cards placed wins, then least time. One attempt, no hints, and a deal's time runs from when you open it.";

const REMATCH_MISSED = "The rematch can no longer be joined.";

/**
 * @param {Cup} cup @param {Library} games @param {boolean} isRematchMissed
 * @param {() => CupRow[]} shown returns the rows of the standings that are on the screen
 * @returns {Child[]}
 */
export function nextSteps(cup, games, isRematchMissed, shown) {
  if (isRematchMissed) {
    const visit = linkButton("See the rematch", link("cup", { code: cup.rematch }));
    return [note(REMATCH_MISSED), row(visit, linkButton("Play together", "#/together"))];
  }
  if (cup.rematch_blocked && cup.joined)
    return blocking("You have blocked the player who made the rematch.");
  if (cup.status === "closed") return [rematch(cup)];
  if (!cup.joined) return joining(cup, games);
  const invite = button("Invite players", () => invitePlayers(cup, shown));
  const share = button("Share link", () => shareCup(cup.code));
  return [...playing(cup, games), !isFull(cup) && row(invite, share)];
}

/** Returns the owner's buttons, until somebody starts a deal. @param {CupStandings} board */
export function ownerSteps({ cup, results }) {
  // A player on another page of the standings may have started. The server then refuses the change.
  if (!cup.owner || !isMe(cup.owner) || cup.games.length || results.some(hasSeenADeal)) return null;
  return row(
    cup.status !== "closed" && button("Change cup", () => editCup(cup.code), "small"),
    button("Delete cup", () => discard(cup), "small danger"),
  );
}

/** @param {CupStandings} board @returns {Child[]} */
export function sideSteps({ cup }) {
  const { owner, joined, games, status } = cup;
  return [
    joined &&
      !games.length &&
      status !== "closed" &&
      button("Leave cup", () => leave(cup), "small"),
    owner && !isMe(owner) && button("Report cup", () => report(owner, { cup }), "small"),
  ];
}

/** @param {Cup} cup @param {Library} games */
function joining(cup, games) {
  if (cup.owner?.blocked) return blocking("You have blocked the player who made this cup.");
  if (isFull(cup)) {
    const signIn = el("a", { href: backHere("sign-in", cup) }, "Sign in");
    return [
      note("This cup is full.", !isRegistered() && el("span", {}, " Are you in it? ", signIn)),
    ];
  }
  if (cup.listed && !isRegistered()) {
    const register = linkButton("Register to join", backHere("register", cup), "primary large");
    return [note(`A public cup is for registered players. ${RULES}`), register];
  }
  const join = () => joinCup(cup).then(() => render());
  // The deal waits for the joining, so that the player can cancel both or go elsewhere.
  const firstDeal = (/** @type {Cup} */ joined) => ({
    cup: cup.code,
    deal: nextDeal(joined)?.deal,
  });
  const joinAndPlay = () => deal(games, joinCup(cup).then(firstDeal));
  const isOpen = cup.status === "open";
  return [
    note(RULES),
    isOpen && button("Join and play", joinAndPlay, "primary large"),
    isOpen ? button("Join, and play later", join) : button("Join", join, "primary large"),
    !isRegistered() &&
      note("No account needed. Have one? ", el("a", { href: backHere("sign-in", cup) }, "Sign in")),
  ];
}

/** @param {string} cause why the player cannot join */
function blocking(cause) {
  return [
    note(cause, " To join it, unblock them under Account."),
    linkButton("To your account", "#/account"),
  ];
}

/** @param {Cup} cup @param {Library} games */
function playing(cup, games) {
  if (cup.status === "upcoming")
    return [note(`You are in. Play begins ${deadline(cup.opens_at, serverNow())}. ${RULES}`)];
  const next = nextDeal(cup);
  if (!next) {
    const early = cup.listed ? "" : ", or once it is full and all have finished";
    return [
      note(
        `You have finished. Games can be compared when the cup closes: ${deadline(cup.closes_at, serverNow())}${early}.`,
      ),
    ];
  }
  const which = cup.deals > 1 ? `deal ${next.deal + 1} of ${cup.deals}` : "the deal";
  const label = `${next.isStarted ? "Go on with" : "Play"} ${which}`;
  return [note(RULES), button(label, () => playNext(cup, games), "primary large")];
}

/** @param {Cup} cup @param {Library} games */
function playNext(cup, games) {
  const next = nextDeal(cup);
  return next ? deal(games, { cup: cup.code, deal: next.deal }) : render();
}

/** @param {Cup} cup */
function rematch(cup) {
  if (!cup.joined || cup.listed) return linkButton("Play together", "#/together");
  if (!cup.rematch && !isRegistered()) {
    const register = el("a", { href: backHere("register", cup) }, "Register");
    return note(register, " to start a rematch. If another player starts one, it appears here.");
  }
  const enter = async () => {
    const { code } = await joinRematch(cup).catch((error) => {
      if (!hasCode(error, "cup_closed") && !hasCode(error, "cup_full")) throw error;
      throw new Failure(REMATCH_MISSED);
    });
    await go(link("cup", { code }));
  };
  return button(cup.rematch ? "Join the rematch" : "Rematch", enter, "primary large");
}

/** @param {Cup} cup */
async function leave(cup) {
  const text = "Its link lets you join again while there is a place.";
  if (!(await ask({ title: "Leave this cup?", text, yes: "Leave" }))) return;
  await removeFromCup(cup, playerId());
  toast("You have left the cup.");
  await render();
}

/** @param {Cup} cup */
async function discard(cup) {
  const text = "Its link stops working, and whoever has joined loses their place.";
  if (!(await ask({ title: "Delete this cup?", text, yes: "Delete" }))) return;
  await deleteCup(cup);
  toast("Your cup is deleted.");
  await redirect("#/together");
}

/** @param {"register" | "sign-in"} path @param {Cup} cup */
function backHere(path, { code }) {
  return link(path, { next: link("cup", { code }) });
}
