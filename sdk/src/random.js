/** @typedef {(length: number) => Uint8Array} RandomBytes */

/** Returns 128 random bits as text. @param {RandomBytes} randomBytes */
export function keyFrom(randomBytes) {
  return Array.from(randomBytes(16), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
