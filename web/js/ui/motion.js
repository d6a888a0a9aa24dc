/** The cards' animations. None delays play, and none runs if the player prefers reduced motion. */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.25, 1)";

/**
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function animate(element, keyframes, timing) {
  if (stillness.matches) return undefined;
  return element.animate(keyframes, { easing: EASE_OUT, fill: "backwards", ...timing });
}

/** Ends a card's animations at once. @param {Element} card */
export function stop(card) {
  for (const running of card.getAnimations()) running.cancel();
}

/**
 * Slides a card from its old rectangle to its current place.
 * @param {Element} card
 * @param {DOMRect} from
 */
export function slide(card, from, duration = 240) {
  stop(card);
  const to = card.getBoundingClientRect();
  const x = from.x - to.x + (from.width - to.width) / 2;
  const y = from.y - to.y + (from.height - to.height) / 2;
  const start = { translate: `${x}px ${y}px`, scale: from.width / to.width || 1, zIndex: 3 };
  animate(card, [start, { translate: "0 0", scale: 1, zIndex: 3 }], { duration });
}

/** @param {Element} card @param {Cell} cell */
export function dealIn(card, { row, col }) {
  const keyframes = [{ opacity: 0, translate: "0 -14px", offset: 0 }];
  animate(card, keyframes, { duration: 260, delay: col * 18 + row * 40 });
}

/** @param {Element} element */
export function shake(element) {
  const keyframes = [0, -3, 3, -2, 0].map((x) => ({ translate: `${x}px 0` }));
  animate(element, keyframes, { duration: 240, easing: "ease-in-out" });
}

/**
 * Makes a card hop, as part of the wave that runs over the board after a win.
 * @param {Element} card
 * @param {Cell} cell
 */
export function hop(card, { row, col }) {
  const keyframes = [{ transform: "translateY(-22%) rotate(-3deg)", offset: 0.45 }];
  const timing = { duration: 520, delay: 200 + col * 40 + row * 70, easing: "ease-in-out" };
  return animate(card, keyframes, timing)?.finished;
}
