/** Steps through an ended game, or through the solver's win for one of its rounds. */

import { get } from "../api/reading.js";
import { isMe } from "../api/session.js";
import { variantOf } from "../api/variants.js";
import { cardsPlaced } from "../rules/board.js";
import { framesOf } from "../rules/frames.js";
import { analysisOf } from "../table/analysis.js";
import { shareDeal } from "../table/sharing.js";
import { BoardView } from "../ui/board.js";
import { openDialog } from "../ui/dialogs.js";
import { el, setText } from "../ui/dom.js";
import { figures, heading, iconButton, note } from "../ui/parts.js";
import { whyUnranked } from "../ui/unranked.js";
import { duration, gameName, NONE, twoClocks } from "../ui/words.js";
import { nameOf, report } from "./others.js";
import { showFrame, stepper } from "./stepping.js";

/** @import { Frame } from "../rules/frames.js" */

/** @type {View} */
export async function replayScreen({ query, signal }) {
  const path = `games/${encodeURIComponent(query.get("game") ?? "")}`;
  /** @type {Schemas["Replay"]} */
  const replay = await get(`${path}/replay/`, signal);
  const { game, rounds, actions } = replay;
  const variant = await variantOf(game);
  const line = query.has("line") && (await winningLine(path, Number(query.get("line")), signal));
  signal.throwIfAborted();
  const frames =
    line ||
    framesOf(
      rounds.map(({ board }) => board),
      actions,
    );
  const isOwn = isMe(replay);
  const owner = !isOwn && nameOf(replay, game.variant);
  const title = line ? ["A winning line"] : owner ? ["Replay of ", owner] : ["Replay"];
  const analyse = () => openDialog("Your game", analysisOf(game, signal));
  const caption = el(
    "div",
    { class: "caption" },
    heading(...title, ` · ${gameName(game)}`),
    iconButton("share", "Share this deal", () => shareDeal(game)),
    isOwn
      ? iconButton("bulb", "Analysis", analyse)
      : iconButton("flag", "Report this game", () => report(replay, { game })),
  );
  const seq = Number(query.get("seq"));
  const start = frames.findIndex(({ step }) => step && "seq" in step && step.seq === seq);
  const remark = !line && (twoClocks(game) ?? whyUnranked(game)?.text);
  const parts = [caption, ...viewer(variant, frames, start, signal), remark && note(remark)];
  return el("div", { class: "table replay" }, ...parts);
}

/** @param {string} path @param {number} round @param {AbortSignal} signal */
async function winningLine(path, round, signal) {
  /** @type {AnalysedRound | undefined} */
  const found = (await get(`${path}/analysis/`, signal)).rounds[round];
  if (!found?.line) return null;
  const frames = framesOf(
    [found.board],
    found.line.map((move) => ({ type: "move", ...move })),
  );
  return frames.map((frame) => ({ ...frame, round }));
}

/**
 * @param {Variant} variant
 * @param {Frame[]} frames
 * @param {number} start
 * @param {AbortSignal} signal
 */
function viewer(variant, frames, start, signal) {
  const last = frames.length - 1;
  const board = new BoardView(variant);
  const [step, time, placed, redeals] = [el("span"), el("span"), el("span"), el("span")];
  const prompt = el("p", { role: "status" });
  const show = (/** @type {number} */ at) => {
    const frame = frames[at];
    const ms = at ? frame.step?.elapsed_ms : 0;
    setText(prompt, showFrame(board, variant, frame));
    setText(step, `${at}/${last}`);
    setText(time, ms === undefined ? NONE : duration(ms));
    setText(placed, `${cardsPlaced(variant, frame.board)}/${variant.cards}`);
    setText(redeals, String(variant.redeals - frame.round));
  };
  const { slider, tools, jump } = stepper(last, show, signal);
  jump(start);

  return [
    figures(
      [
        ["Step", step],
        ["Clock", time],
        ["Placed", placed],
        ["Redeals", redeals],
      ],
      "hud",
    ),
    board.element,
    el("div", { class: "prompt" }, prompt, slider),
    tools,
  ];
}
