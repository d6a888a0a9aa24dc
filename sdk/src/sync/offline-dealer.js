/** Deals practice games on the device, with no request. */

import { Failure } from "../failure.js";
import { throwIfAborted } from "../signals.js";

/** @import { Game, GameRequest } from "../../types/names.js" */
/** @import { SpareDeals } from "../api/spare-deals.js" */
/** @import { Variants } from "../api/variants.js" */
/** @import { Library } from "./library.js" */

/** The server would refuse the upload of a game with any other seed. */
const SEED = /^[\w-]{1,64}$/;

/** @param {SpareDeals & Variants} parts @param {Library} games */
export function createOfflineDealer({ getVariant, spareDeal, useUp }, games) {
  /**
   * @param {GameRequest} gameRequest
   * @param {(obstacle: Game) => boolean | Promise<boolean>} mayAbandon is asked about the active
   *   offline game of that variant
   * @param {AbortSignal} [signal]
   * @returns {Promise<Game | null>} null if that game is kept
   */
  async function dealOffline(gameRequest, mayAbandon, signal) {
    const { variant: name, seed: text, winnable, difficulty, ...others } = gameRequest;
    const [field] = Object.entries(others).find(([, value]) => value) ?? [];
    if (field) throw new Failure(`An offline game cannot have \`${field}\`.`, "needs_server");
    const variant = await getVariant(name);
    if (variant.name !== (name ?? variant.name))
      throw new Failure(`There is no variant called ${name}.`, "invalid");
    const seed = text === undefined ? text : String(text).trim().toLowerCase();
    if (!SEED.test(seed ?? "any"))
      throw new Failure("A seed has 1 to 64 letters, digits, hyphens or underscores.", "invalid");
    const isGraded = Boolean(winnable || difficulty);
    if (seed && isGraded) throw new Failure("A seed cannot be given a difficulty.", "invalid");
    const spare = isGraded ? spareDeal(variant, difficulty) : undefined;
    if (isGraded && !spare)
      throw new Failure("This device has no such deal in stock.", "no_spare_deal");
    const obstacle = games.all.find(
      (live) => live.copy.local && live.isActive && live.variant.name === variant.name,
    );
    if (obstacle && !(await mayAbandon(obstacle.game))) return null;
    throwIfAborted(signal);
    const game = games.dealLocally(variant, spare?.seed ?? seed, spare?.difficulty);
    if (spare) useUp(variant, spare);
    if (obstacle?.isActive) obstacle.play({ type: "abandon" });
    return game;
  }

  return { dealOffline };
}
