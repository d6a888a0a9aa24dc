/** Fills in the fields that release 1.1.0 did not store, so that its data works with no network. */

import { trailAfter } from "./rules/position.js";

/** @import { Variant } from "../types/names.js" */
/** @import { Copy } from "./sync/saved-game.js" */

/** In that release, only `mini` began its runs with Aces. @param {Variant} variant */
export function upgradedVariant(variant) {
  if (variant.gap_rank) return variant;
  const isMini = variant.ranks.startsWith("A");
  return { ...variant, gap_rank: isMini ? "7" : "A", starts_dealt: isMini };
}

/** That release stored the whole log. @param {Copy} copy @returns {Copy} */
export function upgradedCopy(copy) {
  if (copy.game.undo_stack) return copy;
  const game = { ...copy.game, undo_stack: copy.log.reduce(trailAfter, []) };
  return { ...copy, game, variant: upgradedVariant(copy.variant) };
}
