import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError } from "../../../sdk/src/api/errors.js";
import { failureWords } from "../../../web/js/ui/error-words.js";

test("no message is the API's own", () => {
  for (const [status, code] of [
    [401, "not_authenticated"],
    [404, "not_found"],
    [405, "newer"],
  ]) {
    assert.doesNotMatch(
      failureWords(new ApiError(status, { code, detail: "a token or path" })),
      /token/,
    );
  }
  assert.match(failureWords(new ApiError(429, { code: "rate_limited" }, 7200)), /in 2 hours/);
});

test("a refused value is named, with its cause", () => {
  const errors = [{ field: "opens_at", message: "That time has passed." }];
  const words = failureWords(new ApiError(400, { code: "invalid", errors }));
  assert.equal(words, "“opens at” is not valid. That time has passed.");
});
