// EM for two Gaussians, A and B.

/** @typedef {{weight: number, mean: number, variance: number}} Bell */
/** @typedef {{bells: Bell[], shares: number[], height: number}} Round */

const COLLAPSED = 1e-12; // a variance that is zero but for rounding

/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @type {(bell: Bell, x: number) => number} */
export const weightedDensity = ({ weight, mean, variance }, x) =>
  weight * Math.exp(-((x - mean) ** 2) / (2 * variance)) / Math.sqrt(2 * Math.PI * variance);

/** @type {(bell: Bell) => number} inverse-gamma(1, 1) */
const logPrior = ({ variance }) => -2 * Math.log(variance) - 1 / variance;

/** @type {(x: number[], shares: number[], hasPrior: boolean) => Bell} */
function mStep(x, shares, hasPrior) {
  const count = sum(shares), mean = sum(x.map((value, i) => shares[i] * value)) / count;
  const squares = sum(x.map((value, i) => shares[i] * (value - mean) ** 2));
  const variance = hasPrior ? (squares + 2) / (count + 4) : squares / count;
  return { weight: count / x.length, mean, variance };
}

/**
 * The start and each round after it: the bells, A's share of each point, and the height of what EM
 * climbs. A collapse ends the list, with an infinite height.
 * @type {(x: number[], start: Bell[], rounds: number, hasPrior: boolean) => Round[]}
 */
export function climb(x, start, rounds, hasPrior) {
  const history = [];
  let bells = start;
  while (history.length <= rounds) {
    if (bells.some(({ variance }) => variance < COLLAPSED)) {
      return [...history, { bells, shares: history[history.length - 1].shares, height: Infinity }];
    }
    const [u, v] = bells.map((bell) => x.map((value) => weightedDensity(bell, value)));
    const shares = [u, v].map((ways) => ways.map((way, i) => way / (u[i] + v[i])));
    const logLikelihood = sum(x.map((_, i) => Math.log(u[i] + v[i])));
    const height = logLikelihood + (hasPrior ? sum(bells.map(logPrior)) : 0);
    history.push({ bells, shares: shares[0], height });
    bells = shares.map((column) => mStep(x, column, hasPrior));
  }
  return history;
}
