/**
 * Where the client keeps JSON values. Reading and writing are synchronous, so that a move can be
 * checked, saved and shown in one step.
 * @typedef {object} Store
 * @property {(key: string) => any} read returns null if nothing readable is stored
 * @property {(key: string, value: unknown) => void} write null removes the key
 * @property {(start: string) => string[]} keysAfter returns the keys with this prefix, without it
 * @property {() => Promise<void>} [saved] resolves once everything written so far is kept
 */

export const PREFIX = "addiction.";
