import { deal, usualOrder } from "../play/dealing.js";
import { showEnding } from "../play/ending.js";
import { Hand } from "../play/hand.js";
import { hud } from "../play/hud.js";
import { chooseGame } from "../play/new-game.js";
import { shareDeal } from "../play/sharing.js";
import { el, setText } from "../ui/dom.js";
import { announce, toastError } from "../ui/notices.js";
import { button, heading, iconButton, tool, whileBusy } from "../ui/parts.js";
import { listenForKeys } from "../ui/shortcuts.js";
import { muted, sound, toggleMute } from "../ui/sounds.js";
import { gameName } from "../ui/words.js";

/** @import { LiveGame } from "../game/live.js" */

/**
 * The games whose ending has been shown unasked.
 * @type {WeakSet<LiveGame>}
 */
const concluded = new WeakSet();

/** @param {LiveGame} live @param {AbortSignal} signal */
export function tableScreen(live, signal) {
  const hand = new Hand(live, signal);
  const prompt = el("p", { role: "status" });
  const giveUp = iconButton("flag", "Give up", () => hand.giveUp());
  const results = button("Results", () => showEnding(live.game, live.variant), "small");

  const draw = () => {
    setText(prompt, hand.remark.text);
    giveUp.hidden = live.position.status !== "active";
    results.hidden = live.game.status === "active";
  };
  const conclude = async () => {
    if (live.game.status === "active" || concluded.has(live)) return;
    concluded.add(live);
    if (live.game.status === "won") await hand.board.celebrate();
    if (!signal.aborted && !document.querySelector(".ending")) showEnding(live.game, live.variant);
  };
  hand.addEventListener("change", draw);
  hand.addEventListener("change", conclude);
  runClockWhileSeen(live, signal);
  draw();
  conclude();

  const share = iconButton("share", "Share this deal", () => shareDeal(live.game));
  return el(
    "div",
    { class: "table" },
    el("div", { class: "caption" }, heading(gameName(live.game)), share, giveUp),
    hud(live, signal),
    hand.board.element,
    el("div", { class: "prompt" }, prompt, results),
    tools(live, hand, signal),
  );
}

/** @param {LiveGame} live @param {Hand} hand @param {AbortSignal} signal */
function tools(live, hand, signal) {
  const takeHint = () => whileBusy(hint, () => hand.hint()).catch(toastError);
  const switchSound = () => {
    toggleMute();
    sound("select");
    announce(muted ? "Sound off." : "Sound on.");
    draw();
  };
  const fresh = tool("plus", "New", () => chooseGame().catch(toastError), "N");
  const undo = tool("undo", "Undo", () => hand.undo(), "U");
  const hint = tool("bulb", "Hint", takeHint, "H");
  // The second click of a double click would spend a second redeal.
  const redeal = tool("shuffle", "Redeal", ({ detail }) => detail < 2 && hand.redeal(), "R");
  const mute = tool("sound", "Mute", switchSound, "M");

  const draw = () => {
    const { playable, undoable, redealsLeft, status } = live.position;
    undo.ariaDisabled = String(!undoable);
    hint.ariaDisabled = String(!playable);
    redeal.ariaDisabled = String(!playable || !redealsLeft);
    redeal.classList.toggle("urged", Boolean(hand.remark.redeal && redealsLeft));
    fresh.classList.toggle("urged", status !== "active");
    mute.ariaPressed = String(muted);
    mute.querySelector("use")?.setAttribute("href", muted ? "#muted" : "#sound");
  };
  hand.addEventListener("change", draw);
  draw();

  const keys = {
    n: async () => deal(await usualOrder(live.game.variant)),
    u: () => hand.undo(),
    h: takeHint,
    r: () => hand.redeal(),
    m: switchSound,
    escape: () => hand.deselect(),
  };
  listenForKeys(keys, signal, ["u"]);
  return el("div", { class: "tools" }, fresh, undo, hint, redeal, mute);
}

/** @param {LiveGame} live @param {AbortSignal} signal */
function runClockWhileSeen(live, signal) {
  const follow = () => live.watch(!document.hidden);
  const stop = () => live.watch(false);
  document.addEventListener("visibilitychange", follow, { signal });
  addEventListener("pageshow", follow, { signal });
  addEventListener("pagehide", stop, { signal });
  addEventListener("focus", () => live.refresh(), { signal });
  signal.addEventListener("abort", stop);
  follow();
}
