import { el, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { figures } from "../ui/parts.js";
import { duration, isRated, NONE } from "../ui/words.js";

const TICK_MS = 250;
const URGENT_MS = 60_000;

/**
 * Returns the moves, time, cards placed and redeals that are shown above the board.
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 */
export function hud(live, signal) {
  /** @type {Record<string, () => string | number>} */
  const readings = {
    Moves: () => live.position.moves,
    ...(isRated(live.game)
      ? { "Time left": () => timeLeft(live) }
      : { Time: () => duration(live.clock.ms) }),
    Placed: () => `${live.position.placed}/${live.variant.cards}`,
    Redeals: () => live.position.redealsLeft,
  };
  const gauges = Object.entries(readings).map(([name, read]) => ({
    name,
    read,
    value: el("span"),
  }));
  const time = gauges[1].value;
  const update = () => {
    for (const { read, value } of gauges) setText(value, String(read()));
    const isUrgent = live.isActive && (live.timeLeft ?? Infinity) < URGENT_MS;
    if (isUrgent && live.timeLeft && !time.matches(".urgent"))
      announce("Less than a minute is left.");
    time.classList.toggle("urgent", isUrgent);
  };
  const ticker = setInterval(update, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
  live.on("change", update, signal);
  update();
  return figures(
    gauges.map(({ name, value }) => [name, value]),
    "hud",
  );
}

/** The time is rounded up, so that 0:00 shows only when it is over. @param {LiveGame} live */
function timeLeft({ isActive, timeLeft, game }) {
  if (game.end_reason === "expired") return duration(0);
  return isActive && timeLeft !== null ? duration(Math.ceil(timeLeft / 1000) * 1000) : NONE;
}
