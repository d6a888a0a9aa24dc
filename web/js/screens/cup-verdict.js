/** Describes a cup's standings in a sentence or two. */

import { isMe } from "../client.js";
import { hasResult, isFull } from "../ui/cup-words.js";
import { plainName } from "../ui/names.js";
import { note } from "../ui/parts.js";
import { PROVISIONAL } from "../ui/unranked.js";
import { count } from "../ui/words.js";

/** @param {CupStandings} board */
export function verdictOf(board) {
  const { cup, me, total } = board;
  const rank = me?.rank
    ? `rank ${me.rank.toLocaleString("en")} of ${total.toLocaleString("en")}`
    : null;
  const soFar = rank && `So far you have ${rank}.`;
  if (cup.status !== "closed") return (total > 1 && soFar) || whoHasJoined(board);
  if (cup.provisional) return `This cup has closed, but its result is not final. ${soFar ?? ""}`;
  return finalResult(board, rank);
}

/**
 * Returns a note on why the ranks are provisional, or null if they are not.
 * @param {CupStandings} board
 */
export function heldNote({ cup, results }) {
  if (cup.games.some(({ held }) => held)) {
    return note(
      "Your win awaits a check by staff, as some honest wins do. If they clear it, it counts in full. Until then it adds nothing to your total, and ranks are provisional.",
    );
  }
  if (!cup.provisional) return null;
  const isHeld = results.some(({ games }) => games.some(({ held }) => held));
  if (isHeld || cup.status !== "closed") return note(PROVISIONAL);
  return note("Ranks are provisional until the last games have been counted and checked.");
}

/** @param {CupStandings} board */
function whoHasJoined({ cup, me, total }) {
  const isInvited = !me && !isFull(cup) && cup.max_players === 2;
  const { owner } = cup;
  if (isInvited && owner && !isMe(owner) && !owner.blocked)
    return `${plainName(owner)} challenges you.`;
  if (me && total === 1) return "Nobody else has joined yet.";
  return `${count(total, "player")} ${total === 1 ? "has" : "have"} joined.`;
}

/** @param {CupStandings} board @param {string | null} rank the viewer's, in words */
function finalResult({ me, results, previous, total }, rank) {
  const winners = results.filter((row) => row.rank === 1 && hasResult(row));
  if (!previous && !results.some(hasResult)) return "This cup closed with no result.";
  if (total === 1) return "This cup closed with one player.";
  if (me?.rank === 1 && hasResult(me))
    return winners.length > 1 ? "You share first place." : "You won!";
  const outcome = winners.length === 1 ? `${plainName(winners[0])} won.` : "This cup has closed.";
  return rank ? `${outcome} You have ${rank}.` : outcome;
}
