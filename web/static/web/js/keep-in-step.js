/** Tells the library when other tabs, the network or the player change, and the player its news. */

import { hasCode, SIGNED_OUT } from "./api/errors.js";
import { retryNow } from "./api/retry.js";
import { rereadSession, sessionEvents } from "./api/session.js";
import { lostWords } from "./table/prompts.js";
import { toast, toastError } from "./ui/notices.js";

/** Play that another tab has left unsent for so long is sent from here: that tab may be closed. */
const HANDOVER_MS = 2000;
/** A lapsed token and a suspension are told once, and a long upload simply waits for its turn. */
const UNSAID = ["not_authenticated", "suspended", "game_active"];

/** @param {Library} games */
export function keepInStep(games) {
  let handover = 0;
  const reread = () => {
    rereadSession();
    games.reread();
  };
  const catchUp = () => {
    reread();
    games.send();
    retryNow();
  };
  addEventListener("storage", ({ key }) => {
    if (key?.includes(".clock.")) return games.onTable?.reread(); // this comes every second
    reread();
    clearTimeout(handover);
    handover = setTimeout(() => games.send(), HANDOVER_MS);
  });
  for (const type of ["online", "focus", "pageshow"]) addEventListener(type, catchUp);
  sessionEvents.addEventListener("switch", catchUp);
  sessionEvents.addEventListener("end", (event) => {
    const { player, ending } = /** @type {CustomEvent} */ (event).detail;
    if (ending === "lapsed") return toast(SIGNED_OUT);
    games.forget(player, { keepUnsent: ending === "left" });
    toast(ending === "left" ? "You are signed out." : "Your account is deleted.");
  });
  games.addEventListener("open", (event) => passOnNews(/** @type {CustomEvent} */ (event).detail));
  games.send();
}

/** @param {LiveGame} live */
function passOnNews(live) {
  live.addEventListener("overtaken", () => toast(lostWords(live)));
  live.addEventListener("error", (event) => {
    const error = /** @type {CustomEvent} */ (event).detail;
    if (!UNSAID.some((code) => hasCode(error, code))) toastError(error);
  });
}
