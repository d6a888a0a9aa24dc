/**
 * The server's time. A device's clock can be wrong by any amount, so it is used only to measure how
 * long ago the server last told the time. The difference between the two clocks is stored, so that
 * the time is also known after a restart with no network.
 */

/** @import { Store } from "../store.js" */

const OFFSET_KEY = "clock-offset";
/** The `Date` header is rounded down to a whole second. */
const ROUNDING_MS = 1000;

/** @param {Store} store */
export function createServerClock(store) {
  const storedOffset = () => Number(store.read(OFFSET_KEY)) || 0;
  let serverNow = runningFrom(Date.now() + storedOffset());

  /**
   * Sets the clock by an answer. The answer was made at some moment while it was awaited, or even
   * earlier if a cache kept it. So it gives only a range, and a clock within that range stays as it is.
   * @param {{get(name: string): string | null}} headers @param {number} waitedMs
   */
  function correct(headers, waitedMs) {
    const earliest = Date.parse(headers.get("Date") ?? "");
    if (!earliest) return;
    const cachedSeconds = Number(headers.get("Cache-Control")?.match(/max-age=(\d+)/)?.[1] ?? 0);
    const latest = earliest + ROUNDING_MS + waitedMs + cachedSeconds * 1000;
    const now = Math.min(Math.max(serverNow(), earliest), latest);
    serverNow = runningFrom(now);
    const offset = now - Date.now();
    if (Math.abs(offset - storedOffset()) > ROUNDING_MS) store.write(OFFSET_KEY, offset);
  }

  return {
    /** Returns the server's time, in milliseconds since 1970. */
    serverNow: () => serverNow(),

    /**
     * Call this when a request is sent, and give the answer's headers to the function that it returns.
     * @returns {(headers: Parameters<typeof correct>[0]) => void}
     */
    timeRequest() {
      const waited = runningFrom(0);
      return (headers) => correct(headers, waited());
    },
  };
}

/**
 * Returns a clock that starts at this reading. `Date.now` can be set back, and `performance.now` may
 * stand while the device sleeps, so the clock follows whichever has advanced further.
 * @param {number} start
 */
function runningFrom(start) {
  const [date, steady] = [Date.now(), performance.now()];
  return () => start + Math.max(Date.now() - date, Math.floor(performance.now() - steady));
}
