/** Short synthesised sounds. */

import { browserStore } from "../storage.js";

const NOTE_SECONDS = 0.07;
/** Each sound's notes in hertz, and the seconds that a note rings. */
const SOUNDS = {
  move: { notes: [330], ring: 0.09 },
  place: { notes: [523, 784], ring: 0.22 },
  select: { notes: [440], ring: 0.07 },
  undo: { notes: [330, 247], ring: 0.09 },
  refuse: { notes: [147], ring: 0.12 },
  deal: { notes: [262, 294, 330, 392, 440], ring: 0.07 },
  stuck: { notes: [294, 220], ring: 0.3 },
  won: { notes: [523, 659, 784, 1047, 784, 1047, 1319], ring: 0.7 },
  lost: { notes: [330, 262, 196], ring: 0.5 },
};

/** @type {AudioContext | undefined} */
let context;

export function isMuted() {
  return browserStore.read("muted") === true;
}

export function toggleMute() {
  browserStore.write("muted", !isMuted());
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  // Browsers refuse sound until the page has been touched.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  // Safari starts sound only during a press. This fails if there is no output device.
  if (context?.state !== "running") context?.resume().catch(() => {});
  // Making a sound is slow, so the move is drawn first.
  requestAnimationFrame(() => setTimeout(() => play(SOUNDS[name])));
}

/** @param {{notes: number[], ring: number}} sound */
function play({ notes, ring }) {
  context ??= new AudioContext();
  for (const [index, frequency] of notes.entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(0.14, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
