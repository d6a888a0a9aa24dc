/**
 * Records each action that a device accepted, and compares the record with the server's logs.
 *
 * An action is named by the position before it and by what it does. So one that reaches the server
 * twice, out of order or in the wrong game has a name that no device recorded.
 *
 * An action is *acknowledged* once its write has reached the store, or the store has had nothing
 * left to write, or the game's `unsent` has turned false. It must then be in the server's log. The
 * one excuse is that the app was told `overtaken` before `unsent` turned false, and that the log
 * shows another action in its place.
 */

import assert from "node:assert/strict";
import { predict } from "../../../sdk/src/rules/position.js";
import { localDeal } from "../../../sdk/src/sync/local-deal.js";

const placeOf = ({ board, moves, redealsLeft }) => `${board} ${moves} ${redealsLeft}`;
const deedOf = ({ type, card, to }) => (card ? `${card} to ${to.row},${to.col}` : type);
const countOf = (entries, { place, deed }) =>
  entries.filter((each) => each.place === place && each.deed === deed).length;

export class Ledger {
  #made = [];
  #notices = [];
  /** The ids, or for offline games the seeds, of the games that a new deal was allowed to end. */
  replaced = new Set();

  /** @param state the game's, before the action */
  record(app, game, state, action) {
    const entry = { place: placeOf(state), deed: deedOf(action), id: state.confirmed?.id };
    this.#made.push({ ...entry, app, game, device: app.device, at: Date.now() });
  }

  /** Notes that the app's store has all that was played until this time. */
  stored(app, at) {
    for (const entry of this.#made) if (entry.app === app && entry.at <= at) entry.isStored = true;
  }

  /** Notes what the app now shows as delivered. */
  observe(app) {
    for (const entry of this.#made) {
      if (entry.app === app && !entry.game.state.unsent && !entry.isOvertaken)
        entry.isConfirmed = true;
    }
  }

  overtaken(device, { id }) {
    const open = this.#made.filter(
      (entry) => entry.device === device && entry.id === id && !entry.isConfirmed,
    );
    for (const entry of open) entry.isOvertaken = true;
    this.#notices.push({ device, id, open });
  }

  /**
   * @param games all the player's games on the server, each with its `log` and its seed
   * @returns {number} how many acknowledged actions were found there
   */
  check(games, variants) {
    const logged = games.flatMap((game) => entriesOf(game, variants, this.replaced));
    const due = this.#made.filter(
      (each) => (each.isStored || each.isConfirmed) && !each.isOvertaken,
    );
    for (const entry of due) {
      // If both devices make the same move in one position, the server rightly logs it once.
      const own = due.filter(({ device }) => device === entry.device);
      assert.ok(countOf(logged, entry) >= countOf(own, entry), `Lost: ${described(entry)}`);
    }
    for (const entry of logged) {
      if (entry.deed === "abandon" && entry.mayBeEnded) continue;
      const isMade = countOf(logged, entry) <= countOf(this.#made, entry);
      assert.ok(isMade, `Doubled or never made: ${described(entry)}`);
    }
    for (const { device, id, open } of this.#notices) {
      const isRival = ({ place, deed }) =>
        open.some((entry) => entry.place === place && entry.deed !== deed);
      const hasCause = this.replaced.has(id) || logged.some(isRival);
      assert.ok(hasCause, `The ${device.name} took back moves that nothing had overtaken.`);
    }
    const uploads = games.map(({ seed }) => seed).filter((seed) => seed.startsWith("offline"));
    assert.deepEqual(uploads, [...new Set(uploads)], "An offline game arrived twice.");
    return due.length;
  }
}

function entriesOf({ id, variant: name, seed, log, end_reason }, variants, replaced) {
  // A merge ends a guest's game if the account has one like it.
  const mayBeEnded = end_reason === "replaced" || replaced.has(id) || replaced.has(seed);
  const variant = variants.find((each) => each.name === name);
  const start = localDeal(() => id, variant, seed);
  const plays = log.filter(({ type }) => type !== "pause" && type !== "resume");
  return plays.map((step, at) => ({
    place: placeOf(predict(variant, start, plays.slice(0, at))),
    deed: deedOf(step),
    mayBeEnded,
  }));
}

function described({ deed, place, device }) {
  return `${deed} by the ${device?.name ?? "server"}, in the position ${place}`;
}
