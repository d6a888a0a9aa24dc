/** SHA-256 (FIPS 180-4). The browser's own is asynchronous, and missing over plain HTTP. */

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {string} text @returns {string} the digest in hexadecimal */
export function sha256(text) {
  const message = padded(new TextEncoder().encode(text));
  let state = FIRST_STATE;
  for (let start = 0; start < message.byteLength; start += 64) {
    state = compressed(state, scheduleOf(message, start));
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/** @param {Uint8Array} bytes */
function padded(bytes) {
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  blocks.set(bytes);
  blocks[bytes.length] = 0x80;
  const message = new DataView(blocks.buffer);
  message.setUint32(blocks.length - 4, bytes.length * 8);
  return message;
}

/** @param {DataView} message @param {number} start of a block */
function scheduleOf(message, start) {
  const words = Array.from({ length: 16 }, (_, at) => message.getInt32(start + at * 4));
  for (let at = 16; at < 64; at++) {
    const [far, near] = [words[at - 15], words[at - 2]];
    const farMix = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const nearMix = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    words.push((words[at - 16] + farMix + words[at - 7] + nearMix) | 0);
  }
  return words;
}

/** @param {number[]} state @param {number[]} schedule */
function compressed(state, schedule) {
  let mixed = state;
  for (const [round, word] of schedule.entries()) {
    const [a, b, c, d, e, f, g, h] = mixed;
    const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const carried = h + choice + ROUND_CONSTANTS[round] + word;
    mixed = [(carried + majority) | 0, a, b, c, (d + carried) | 0, e, f, g];
  }
  return state.map((word, at) => (word + mixed[at]) | 0);
}
