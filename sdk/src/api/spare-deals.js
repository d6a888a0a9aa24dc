/** Winnable seeds of each grade, fetched ahead for play with no network. */

import { difficultiesOf } from "./variants.js";

/** @import { Difficulty, Schemas, Variant } from "../../types/names.js" */
/** @import { Store } from "../store.js" */
/** @import { Http } from "./http.js" */
/** @import { Variants } from "./variants.js" */

/** @typedef {Schemas["PracticeDeal"]} Spare */
/** @typedef {ReturnType<typeof createSpareDeals>} SpareDeals */

const FETCHED = 90;
const FEWEST_OF_A_GRADE = 8;
/** This is fewer than the server has of each grade, so some seeds are always unplayed. */
const USED_REMEMBERED = 150;

/** @param {Store} store @param {Http & Variants} parts */
export function createSpareDeals(store, { getVariants, request }) {
  /** Fetches more seeds for each grade that has few left. */
  async function stockSpareDeals() {
    for (const variant of await getVariants()) {
      if (!lowGrades(variant).length) continue;
      /** @type {Schemas["PracticeDeals"]} */
      const { results } = await request("GET", `deals/?variant=${variant.name}&limit=${FETCHED}`);
      const [{ spare, used }, low] = [stockOf(variant), lowGrades(variant)];
      const known = [...used, ...spare.map(({ seed }) => seed)];
      const fresh = results.filter(
        ({ seed, difficulty }) => low.includes(difficulty) && !known.includes(seed),
      );
      keep(variant, [...spare, ...fresh], used);
    }
  }

  /** @param {Variant} variant @param {Difficulty} [difficulty] by default, any */
  function spareDeal(variant, difficulty) {
    return stockOf(variant).spare.find((each) => !difficulty || each.difficulty === difficulty);
  }

  /** @param {Variant} variant @param {Spare} deal */
  function useUp(variant, { seed }) {
    const { spare, used } = stockOf(variant);
    const others = spare.filter((each) => each.seed !== seed);
    keep(variant, others, [...used, seed].slice(-USED_REMEMBERED));
  }

  /** @param {Variant} variant */
  function lowGrades(variant) {
    const { spare } = stockOf(variant);
    return difficultiesOf(variant).filter(
      (grade) => spare.filter(({ difficulty }) => difficulty === grade).length < FEWEST_OF_A_GRADE,
    );
  }

  /** @param {Variant} variant @returns {{spare: Spare[], used: string[]}} */
  function stockOf({ name }) {
    return store.read(`deals.${name}`) ?? { spare: [], used: [] };
  }

  /** @param {Variant} variant @param {Spare[]} spare @param {string[]} used */
  function keep({ name }, spare, used) {
    store.write(`deals.${name}`, { spare, used });
  }

  return { spareDeal, stockSpareDeals, useUp };
}
