/** The play clock. It runs in the browser, so a slow connection adds nothing to a player's time. */
export class Clock {
  #counted = 0;
  /** @type {number | null} */
  #since = null;

  get ms() {
    return Math.round(this.#counted + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  set ms(value) {
    this.#counted = value;
    if (this.#since !== null) this.#since = performance.now();
  }

  /**
   * Moves the clock forward to a reading from another tab or the log, but never back.
   * @param {number} ms
   */
  catchUp(ms) {
    if (ms > this.ms) this.ms = ms;
  }

  /** @param {boolean} running */
  run(running) {
    if (running === (this.#since !== null)) return;
    this.#counted = this.ms;
    this.#since = running ? performance.now() : null;
  }
}
