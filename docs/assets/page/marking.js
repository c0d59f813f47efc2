// When a typed answer counts as right.
import { parse } from "../widgets/numbers.js";

const ANY = { min: -Number.MAX_VALUE, max: Number.MAX_VALUE };
const FEWEST = 2, MOST = 6; // significant digits; some answers come from a numerical search

/**
 * The zeros that end a whole number, as in 2500, may only hold places.
 * @param {string} number
 */
function significantDigits(number) {
  const digits = number.normalize("NFKC").replace(/e.*/i, "").replace(/\D/g, "").replace(/^0+/, "");
  return (/[.,．，。]/.test(number) ? digits : digits.replace(/0+$/, "")).length;
}

/**
 * A decimal, a fraction or a percentage; or the name of the reply that says why it is none.
 * @type {(typed: string) => {value: number, digits: number} | string}
 */
function read(typed) {
  const number = typed.replace(/[%％]\s*$/, ""), scale = number === typed ? 1 : 100;
  const spelt = number.replace(/^\s*\p{No}\s*$/u, (fraction) => fraction.normalize("NFKC")); // ½
  const parts = spelt.split(/[/／⁄÷]/), values = parts.map((part) => parse(part, ANY));
  if (values.includes("ambiguous")) return "ambiguous";
  const [top, bottom = 1] = values.map(Number), value = top / bottom / scale;
  if (parts.length > 2 || !Number.isFinite(value)) return "not_a_number";
  const written = parts.length === 1 ? number : `${+value.toPrecision(12)}`;
  return { value, digits: significantDigits(written) };
}

/** @type {(value: number, exact: number, digits: number) => boolean} */
function isRounding(value, exact, digits) {
  const lastPlace = 10 ** (Math.floor(Math.log10(Math.abs(exact))) + 1 - digits);
  return Math.abs(value - exact) <= 0.500001 * lastPlace; // a tie may go either way
}

/**
 * The name of a reply, or a slip's own reply.
 * @type {(typed: string, right: number, slips: [number, string][]) => string}
 */
export function judge(typed, right, slips) {
  const answer = read(typed);
  if (typeof answer === "string") return answer;
  const digits = Math.min(MOST, Math.max(FEWEST, answer.digits));
  if (isRounding(answer.value, right, digits)) return "right";
  const slip = slips.find(([wrong]) => isRounding(answer.value, wrong, digits));
  if (slip) return slip[1];
  return answer.digits < FEWEST && isRounding(answer.value, right, 1) ? "too_short" : "wrong";
}
