/** Arithmetic on UTC dates, such as `2026-11-18`, and months, such as `2026-11`. */

const DAY_MS = 86_400_000;

/** @param {string} date @param {number} days */
export function addDays(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** @param {string} date */
export function monthOf(date) {
  return date.slice(0, 7);
}

/** @param {string} month @param {number} months */
export function addMonths(month, months) {
  const first = new Date(month);
  first.setUTCMonth(first.getUTCMonth() + months);
  return monthOf(first.toISOString());
}

/**
 * Returns the month's weeks, from Monday to Sunday, with null for the days of other months.
 * @param {string} month
 */
export function weeksOf(month) {
  const first = `${month}-01`;
  const monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  const dateAt = (/** @type {number} */ days) => {
    const date = addDays(monday, days);
    return monthOf(date) === month ? date : null;
  };
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => dateAt(week * 7 + day)),
  ).filter((week) => week.some(Boolean));
}
