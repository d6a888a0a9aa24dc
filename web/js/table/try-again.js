/** Starts an unranked game from a position in a replay. */

import { Failure } from "../../../sdk/src/failure.js";
import { cardsPlaced, legalMoves } from "../../../sdk/src/rules/board.js";
import { LARGEST_UPLOAD } from "../../../sdk/src/sync/batch.js";
import { standingPlay } from "../replays/frames.js";
import { deal } from "./dealing.js";

/** @import { Frame } from "../replays/frames.js" */

/** @param {Variant} variant @param {Frame} frame */
export function isOver(variant, { board, round }) {
  const isStuck = round === variant.redeals && !legalMoves(variant, board).length;
  return isStuck || cardsPlaced(variant, board) === variant.cards;
}

/**
 * @param {Library} games
 * @param {Variant} variant
 * @param {Game} game one whose seed is revealed
 * @param {Frame[]} frames from the deal to the position
 */
export function tryAgain(games, variant, { mode, seed }, frames) {
  if (isOver(variant, frames[frames.length - 1]))
    throw new Failure("The game is over here. Step back, and try again from there.");
  const actions = standingPlay(frames);
  if (actions.length > LARGEST_UPLOAD)
    throw new Failure("That is too far into the game. Try again from an earlier step.");
  const board = mode === "custom" ? frames[0].board : undefined;
  return deal(games, { variant: variant.name, seed: seed ?? undefined, board, actions });
}
