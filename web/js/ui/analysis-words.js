/** The sentences that describe a round's analysis. Anything unproved is called "likely". */

import { count } from "./words.js";

/**
 * @param {AnalysedRound} round
 * @param {Game["end_reason"] | "redealt"} ending of the round
 */
export function outlookWords(round, ending) {
  const { outlook, redeals_left, losing_move, lost_moves } = round;
  const proviso = redeals_left ? " without another redeal" : "";
  if (ending === "solved") return "You won it.";
  if (outlook === "unwinnable")
    return redeals_left ? `There was no win${proviso}.` : "No order of moves wins it.";
  if (outlook === "winnable")
    return `It could be won${proviso}.${losing_move ? "" : ` ${whyNoLosingMove(round, ending)}`}`;
  const lost = lost_moves === null ? "" : ` After your move ${lost_moves} there was no such win.`;
  return `The solver could not decide whether it could be won${proviso}.${lost}`;
}

/** @param {AnalysedRound} round @param {Game["end_reason"] | "redealt"} ending */
function whyNoLosingMove({ seqs, winnable_moves, lost_moves }, ending) {
  if (winnable_moves === seqs.length) {
    if (ending === "redealt") return "You redealt while the win was still there.";
    return `${ending === "abandoned" ? "You gave up" : "The game ended"} while the win was still there.`;
  }
  const first = (winnable_moves ?? 0) + 1;
  if (lost_moves === null) return `From your move ${first} on, the solver could not decide it.`;
  return `The win slipped away in your moves ${first} to ${lost_moves}, but the solver could not decide with which.`;
}

/**
 * Says in one line what became of a lost game's last known chance to win.
 * @param {AnalysedRound[]} rounds
 * @returns {{words: string, move?: AnalysedRound["losing_move"]}}
 */
export function lastChance(rounds) {
  const round = rounds.findLast(
    ({ losing_move, winnable_moves, seqs }) => losing_move || winnable_moves === seqs.length,
  );
  if (round?.losing_move) return { words: "The losing move:", move: round.losing_move };
  if (round === rounds.at(-1)) return { words: "The win was still there at the end." };
  if (round) return { words: "You redealt while the win was still there." };
  // With redeals, other play would have led to other boards, so only one round can prove this.
  if (rounds[0].outlook === "unwinnable" && !rounds[0].redeals_left)
    return { words: "No order of moves wins this deal." };
  return { words: "No single losing move was found." };
}

/** @param {Schemas["BetterLine"]} better @param {number} redealsLeft */
export function betterWords({ line, runs, played_runs }, redealsLeft) {
  if (!redealsLeft)
    return `You could have placed ${count(sum(runs), "card")}, against your ${sum(played_runs)}.`;
  const yours = `your runs of ${listed(played_runs)}`;
  if (!line.length) return `Redealing at once was likely a better start than ${yours}.`;
  const why = sum(runs) < sum(played_runs) ? " Shorter runs can leave more room to move." : "";
  return `You could have kept runs of ${listed(runs)}, likely a better start than ${yours}.${why}`;
}

/** @param {boolean} foundMore @param {boolean} final */
export function searchWords(foundMore, final) {
  if (foundMore) return final ? "" : "A longer search may decide more.";
  return `That search found nothing new.${final ? "" : " Another may."}`;
}

/**
 * Returns the label of one position in a replay. The sign helps those who cannot see the colours.
 * @param {Outlook} outlook @param {number} redealsLeft @param {boolean} isOver
 * @returns {[sign: string, words: string]}
 */
export function positionWords(outlook, redealsLeft, isOver) {
  if (outlook === "winnable") return ["✓", isOver ? "Won" : "Still winnable"];
  if (outlook === "unknown") return ["?", "Undecided"];
  return ["✕", redealsLeft ? "Needs a redeal" : "No win left"];
}

/** @param {number[]} runs */
function sum(runs) {
  return runs.reduce((total, run) => total + run, 0);
}

/** @param {number[]} runs */
function listed(runs) {
  return new Intl.ListFormat("en-GB").format(runs.map(String));
}
