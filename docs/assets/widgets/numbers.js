// Numbers as readers type, drag and read them.

/** @typedef {{min: number, max: number, whole?: boolean, step?: number, slide_max?: number}} Field */

/**
 * The number that was meant, or the name of the message that says why there is none.
 * @param {string} typed
 * @param {Field} field
 * @returns {number | "not_a_number" | "ambiguous" | "not_whole" | "out_of_range"}
 */
export function parse(typed, { min, max, whole }) {
  if (/\p{Nd}\p{No}/u.test(typed)) return "not_a_number"; // 10² would become 102
  let text = typed.normalize("NFKC").trim().replaceAll("−", "-").replaceAll("。", ".");
  // 1.000 tosses may be one or a thousand, and so may a prior of 1,000.
  if ((whole ? /^[1-9]\d{0,2}\.\d{3}$/ : /^[1-9]\d{0,2},\d{3}$/).test(text)) return "ambiguous";
  const grouped = /^[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/.test(text);
  text = grouped ? text.replace(/[, ]/g, "") : text.replace(",", ".");
  if (!/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text)) return "not_a_number";
  const value = Number(text) + 0; // -0 becomes 0
  if (value < min || value > max) return "out_of_range";
  return whole && !Number.isInteger(value) ? "not_whole" : value;
}

/**
 * Whether more keys could still make this a good number, as with "2" on the way to "25".
 * @type {(typed: string, field: Field) => boolean}
 */
export const isUnfinished = (typed, field) =>
  ["0", "1", "00", "10", ".5"].some((more) => typeof parse(typed + more, field) === "number");

/**
 * The values that a slider stops at: even steps, or round numbers that grow by about a fifth.
 * @param {Field} field
 */
export function stops({ min, max, whole, step, slide_max = max }) {
  /** @type {(length: number, value: (i: number) => number) => number[]} */
  const list = (length, value) => Array.from({ length }, (_, i) => +value(i).toPrecision(12));
  if (step) return list(Math.round((max - min) / step) + 1, (i) => min + i * step);
  const leading = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8];
  const round = list(111, (i) => leading[i % 10] * 10 ** (Math.floor(i / 10) - 2));
  const values = whole ? [...list(30, (i) => i), ...round.filter((value) => value >= 30)] : round;
  return values.filter((value) => value >= min && value <= slide_max);
}

/** @type {(value: number, digits?: number) => string} */
export const format = (value, digits = 4) =>
  value !== 0 && Math.abs(value) < 1e-4
    ? value.toExponential(digits - 1)
    : value.toPrecision(digits);

/**
 * Significant digits that show the width of an interval to two places. Twelve fit a phone.
 * @type {(low: number, high: number) => number}
 */
export const digitsFor = (low, high) =>
  Math.min(12, Math.max(4, Math.ceil(Math.log10(high / (high - low))) + 2));
