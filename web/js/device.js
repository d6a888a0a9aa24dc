/** What the SDK is told about this browser. */

/**
 * Returns a label such as "Edge on Windows". The order of the names matters, because Edge's user
 * agent also says Chrome, and Chrome's also says Safari.
 */
export function deviceLabel() {
  /** @param {string[]} names */
  const first = (...names) => names.find((name) => navigator.userAgent.includes(name));
  const browser = first("Firefox", "Edg", "Chrome", "Safari")?.replace("Edg", "Edge");
  const system = first("Android", "iPhone", "iPad", "Windows", "Mac", "Linux");
  return [browser ?? "Browser", system].filter(Boolean).join(" on ");
}

/** @param {AbortSignal} signal */
export async function untilInView(signal) {
  while (document.hidden && !signal.aborted) {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true, signal });
      signal.addEventListener("abort", resolve, { once: true });
    });
  }
}
