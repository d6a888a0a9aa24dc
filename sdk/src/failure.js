/** An error that a player may meet. Any other error is a bug in the client. */
export class Failure extends Error {
  /** @param {string} [message] @param {string} [code] names the cause for programs */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}
