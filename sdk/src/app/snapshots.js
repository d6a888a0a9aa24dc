import { Emitter } from "../emitter.js";

/**
 * Keeps a frozen copy of some JSON fields, and tells subscribers when it changes. A field that has
 * not changed keeps its identity, so a screen can skip the parts that it need not draw again.
 * @template {object} State
 * @param {() => State} compute
 */
export function createSnapshots(compute) {
  /** @type {Emitter<{change: void}>} */
  const events = new Emitter();
  /** @type {Map<string, string>} */
  const texts = new Map();
  let state = /** @type {Readonly<State>} */ ({});

  function update() {
    const before = state;
    for (const [name, value] of Object.entries(compute())) {
      const text = JSON.stringify(value ?? null);
      if (text === texts.get(name)) continue;
      texts.set(name, text);
      const copy = JSON.parse(text, (_, part) => Object.freeze(part));
      state = Object.freeze({ ...state, [name]: copy });
    }
    if (state !== before) events.emit("change");
  }

  update();
  return {
    update,
    current: () => state,
    /** @param {(state: Readonly<State>) => void} listener */
    subscribe: (listener) => events.on("change", () => listener(state)),
  };
}
