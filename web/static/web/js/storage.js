/** JSON in a Web Storage area. Where the browser refuses one, the game goes on without it. */
class Store {
  #area;

  /** @param {"localStorage" | "sessionStorage"} area */
  constructor(area) {
    this.#area = area;
  }

  /** @param {string} key @returns {any} null if nothing readable is stored */
  read(key) {
    try {
      return JSON.parse(window[this.#area].getItem(`addiction.${key}`) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {unknown} value null removes the key */
  write(key, value) {
    try {
      if (value === null) window[this.#area].removeItem(`addiction.${key}`);
      else window[this.#area].setItem(`addiction.${key}`, JSON.stringify(value));
    } catch {
      // Blocked or full.
    }
  }
}

export const browserStore = new Store("localStorage");
export const tabStore = new Store("sessionStorage");
