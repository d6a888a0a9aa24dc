/**
 * Shows in the masthead that requests are waiting to be retried, or that the player is suspended.
 */

import { retryEvents, retryNow, sessionEvents, suspension, trouble } from "./client.js";
import { browserStore } from "./storage.js";
import { byId, el, fill, recoverFocus, setText } from "./ui/dom.js";
import { waitName } from "./ui/error-words.js";

/** Returns a label and a sentence about why requests are waiting, or null if none are. */
export function troubleWords() {
  const error = trouble();
  const kept = browserStore.isDurable
    ? "Your moves are kept."
    : "Keep this page open to keep your moves.";
  if (!error)
    return suspension() && { state: "Suspended", text: `This account is suspended. ${kept}` };
  if (error.isConnectionLost) return { state: "Offline", text: `No connection. ${kept}` };
  const busy =
    error.retryAfter < 60
      ? "The server is busy."
      : `The server asks you to wait ${waitName(error.retryAfter)}.`;
  return { state: "Waiting", text: `${busy} ${kept}` };
}

export function showConnectionTrouble() {
  const state = el("strong");
  const retry = el(
    "button",
    { class: "trouble", onclick: retryNow },
    state,
    " ",
    el("span", {}, "Retry"),
  );
  const why = el("a", { class: "trouble", href: "#/account" }, el("strong", {}, "Suspended"));
  const show = () => {
    const words = troubleWords();
    if (words) setText(state, words.state);
    retry.title = words?.text ?? "";
    const [slot, control] = [byId("connection"), words && (trouble() ? retry : why)];
    if (slot.firstChild === control) return;
    const hadFocus = slot.contains(document.activeElement);
    fill(slot, control);
    if (hadFocus) recoverFocus();
  };
  retryEvents.on("change", show);
  sessionEvents.on("change", show);
  show();
}
