import { Failure } from "../failure.js";
import { serverFor } from "./server.js";

/** @import { Session, User } from "../../types/names.js" */
/** @import { Guest, Guests } from "../api/guests.js" */
/** @import { Library } from "./library.js" */
/** @import { Server } from "./server.js" */

/** @param {Server & Guests} server @param {Library} games */
export function createMerging(server, games) {
  /**
   * Moves a guest's games into an account, on the server and on this device. It is safe to repeat
   * after any of its steps.
   * @param {Guest} guest
   * @param {Session} account
   * @param {() => void} [onMerged] runs before the guest is forgotten
   * @returns {Promise<User["username"]>} null, or the name of the account that keeps the games
   *   because the guest had registered after all
   */
  async function mergeGames(guest, account, onMerged) {
    // The guest's last moves go first: they may win a game that the merge would end.
    if (!(await games.flushThrough(serverFor(server, guest))))
      throw new Failure("Your last moves are not saved yet. Please try again later.", "unsent");
    const other = await server.usernameOf(guest);
    if (!other) {
      await server.mergeGuest(guest, account);
      games.handOver(guest.id, account.user.id);
      onMerged?.();
    }
    server.dropGuest(guest);
    return other;
  }

  return { mergeGames };
}
