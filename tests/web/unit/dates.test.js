import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, addMonths, weeksOf } from "../../../web/js/ui/dates.js";

// A zone behind UTC, with summer time.
process.env.TZ = "America/Los_Angeles";

test("days and months are counted across their ends", () => {
  assert.equal(addDays("2028-03-01", -1), "2028-02-29");
  assert.equal(addDays("2026-11-01", 1), "2026-11-02");
  assert.equal(addMonths("2027-01", -1), "2026-12");
  assert.equal(addMonths("2027-02", 1), "2027-03");
});

test("a month has as many weeks as it touches, each from Monday", () => {
  const november = weeksOf("2026-11");
  assert.deepEqual(november[0], [...Array(6).fill(null), "2026-11-01"]);
  assert.deepEqual(november.slice(5), [["2026-11-30", ...Array(6).fill(null)]]);
  assert.equal(weeksOf("2027-02").length, 4);
});
