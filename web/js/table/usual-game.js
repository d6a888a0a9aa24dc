/** Remembers what Play and the N key deal: the last variant played and the last kind chosen. */

import { difficultiesOf } from "../../../sdk/src/api/variants.js";
import { getVariant, isRegistered } from "../client.js";
import { browserStore } from "../storage.js";

/** @param {string | null} [name] of the variant; null if no game has been played here */
export async function usualGameRequest(name = browserStore.read("variant")) {
  const variant = await getVariant(name);
  const winnable = browserStore.read("winnable");
  const isNewcomer = name === null && winnable === null && !isRegistered();
  const wanted = isNewcomer ? "easy" : browserStore.read("difficulty");
  const difficulty = difficultiesOf(variant).find((offered) => offered === wanted);
  return { variant: variant.name, winnable: Boolean(winnable || difficulty), difficulty };
}

/** @param {GameRequest} gameRequest */
export function makeUsual({ winnable = false, difficulty }) {
  browserStore.write("winnable", winnable);
  browserStore.write("difficulty", difficulty ?? null);
}
