/** Gives the bare Hermes 0.12 what React Native has today. */

import { AbortController } from "abort-controller/dist/abort-controller.js";

globalThis.AbortController = AbortController;
globalThis.console = { assert() {} };

// The bare engine's timers ignore their delay. These fire in order, on a clock that jumps ahead.
const nextTask = setTimeout;
const timers = new Set();
let now = 0;
globalThis.performance = { now: () => now };
globalThis.clearTimeout = (timer) => timers.delete(timer);
globalThis.setTimeout = (task, ms) => {
  const timer = { task, at: now + ms };
  timers.add(timer);
  nextTask(fireEarliest);
  return timer;
};

function fireEarliest() {
  if (!timers.size) return;
  const timer = [...timers].reduce((best, each) => (each.at < best.at ? each : best));
  timers.delete(timer);
  now = timer.at;
  timer.task();
}

// Later versions of Hermes have these two. The SDK encodes only ASCII.
globalThis.TextEncoder = class {
  encode(text) {
    return Uint8Array.from(text, (character) => character.charCodeAt(0));
  }
};
Array.prototype.at = function (index) {
  return this[index < 0 ? this.length + index : index];
};
