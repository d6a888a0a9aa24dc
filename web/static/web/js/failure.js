/** An error whose message is written for the player. Any other is a fault in the client. */
export class Failure extends Error {
  /**
   * What is wrong with a form's fields.
   * @type {{field: string, message: string}[]}
   */
  objections = [];
}
