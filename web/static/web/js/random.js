/** 128 random bits as text. `crypto.randomUUID` is missing on pages served over plain HTTP. */
export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
