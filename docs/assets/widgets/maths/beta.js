// The Beta posterior of a rate. snippets/recipes/rate.py is the authority.
import betaQuantile from "beta-quantile";

const Z = 1.959963984540054; // a standard Gaussian's 97.5% point

/** The mean and the standard deviation. @type {(a: number, b: number) => number[]} */
const moments = (a, b) => [a / (a + b), Math.sqrt(a * b / (a + b + 1)) / (a + b)];

/** @type {(a: number, b: number) => number[]} */
function centralInterval(a, b) {
  if (Math.min(a, b) < 1e5) return [betaQuantile(0.025, a, b), betaQuantile(0.975, a, b)];
  // Here the exact search takes longer than a frame, and a Gaussian corrected for skew is
  // within a hundred-thousandth of a standard deviation.
  const [mean, sd] = moments(a, b);
  const skew = (Z * Z - 1) * (b - a) / (3 * (a + b) * (a + b + 2));
  return [mean - Z * sd + skew, mean + Z * sd + skew];
}

/** NaN where the density is flat or U-shaped. @type {(a: number, b: number) => number} */
function mode(a, b) {
  if (a > 1 && b > 1) return (a - 1) / (a + b - 2);
  return Math.max(a, b) < 1 || a === b ? NaN : Number(a > b);
}

/** @type {(heads: number, tails: number, a: number, b: number) => Record<string, number>} */
export function estimates(heads, tails, a, b) {
  const A = heads + a, B = tails + b, [low, high] = centralInterval(A, B);
  return { mle: heads / (heads + tails), map: mode(A, B), mean: A / (A + B), low, high };
}

/**
 * A range outside which the density is too low to see.
 * @type {(a: number, b: number) => number[]}
 */
export function bulk(a, b) {
  const [mean, sd] = moments(a, b), reach = 4 + 3 / Math.sqrt(Math.min(a, b)); // more for a skew
  return [mean - reach * sd, mean + reach * sd];
}

/**
 * The density at points strictly between 0 and 1, over its peak; if it has no finite peak, over
 * its largest value at those points.
 * @type {(a: number, b: number, points: number[]) => number[]}
 */
export function relativeDensity(a, b, points) {
  /** @param {number} p */
  const logAt = (p) =>
    (a === 1 ? 0 : (a - 1) * Math.log(p)) + (b === 1 ? 0 : (b - 1) * Math.log1p(-p));
  const logs = points.map(logAt);
  const peak = Math.max(...logs, Math.min(a, b) < 1 ? -Infinity : logAt(mode(a, b)));
  return logs.map((log) => Math.exp(log - peak));
}
