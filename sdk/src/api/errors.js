import { Failure } from "../failure.js";

/** @import { Schemas } from "../../types/names.js" */
/** @import { ErrorCode } from "../../types/surface.js" */

/** A request was refused, or got no answer. */
export class ApiError extends Failure {
  /**
   * @param {number} status 0 if no readable answer came
   * @param {Partial<Schemas["Problem"]>} problem
   * @param {number} retryAfter in seconds; 0 if the server named no wait
   */
  constructor(status, problem = {}, retryAfter = 0) {
    const general = status ? `The server answered ${status}.` : "The server cannot be reached.";
    const code = status ? /** @type {ErrorCode | undefined} */ (problem.code) : "no_connection";
    super(problem.detail ?? general, code, problem);
    this.name = "ApiError";
    this.status = status;
    this.problem = problem;
    this.retryAfter = retryAfter;
  }

  /** A 408 comes from a proxy that did not receive the whole request in time. */
  get isConnectionLost() {
    return this.status === 0 || this.status === 408;
  }

  get isTransient() {
    return this.isConnectionLost || this.status === 429 || this.status >= 500;
  }
}

/** @param {unknown} error @param {string} code @returns {error is ApiError} */
export function hasCode(error, code) {
  return error instanceof ApiError && error.problem.code === code;
}

/** @param {unknown} error @returns {error is ApiError} */
export function isTransient(error) {
  return error instanceof ApiError && error.isTransient;
}

/** @param {unknown} error @returns {error is ApiError} */
export function isConnectionLost(error) {
  return error instanceof ApiError && error.isConnectionLost;
}

/**
 * Returns whether a failed request may still have taken effect. After a 429 it has not.
 * @param {unknown} error
 */
export function mayHaveWorked(error) {
  return isTransient(error) && error.status !== 429;
}
