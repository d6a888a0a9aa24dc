import { hasDeadline } from "../../../sdk/src/sync/deadline.js";
import { el, setText } from "../ui/dom.js";
import { figures } from "../ui/parts.js";
import { duration, isRated } from "../ui/words.js";
import { timeLeftFigure } from "./time-left.js";

const TICK_MS = 250;

/**
 * Returns the moves, times, cards placed and redeals that are shown above the board.
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 */
export function hud(live, signal) {
  const gauges = Object.entries({
    Moves: gauge(() => live.position.moves),
    // A rated game's clock never pauses, so its time left says it all.
    ...(!isRated(live.game) && { Time: gauge(() => duration(live.clock.ms)) }),
    ...(hasDeadline(live.game) && { "Time left": timeLeftFigure(live, signal) }),
    Placed: gauge(() => `${live.position.placed}/${live.variant.cards}`),
    Redeals: gauge(() => live.position.redealsLeft),
  });
  const update = () => {
    for (const [, each] of gauges) each.update();
  };
  const ticker = setInterval(update, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
  live.on("change", update, signal);
  update();
  return figures(
    gauges.map(([name, { element }]) => [name, element]),
    "hud",
  );
}

/** @param {() => string | number} read */
function gauge(read) {
  const element = el("span");
  return { element, update: () => setText(element, String(read())) };
}
