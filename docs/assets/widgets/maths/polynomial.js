// A polynomial under a Gaussian prior. snippets/srm/polynomial.py is the authority.
import { QrDecomposition, solve } from "ml-matrix";
import { randomLcg, randomNormal } from "d3-random";

/** @typedef {{x: number[], y: number[], sigma: number}} Sample */
/** @typedef {{rows: number[][], n: number, sigma: number}} Summary */

/** @param {number} x */
export const truth = (x) => Math.sin(2 * Math.PI * x);

const GRID = Array.from({ length: 1000 }, (_, i) => (i + 0.5) / 1000), TRUTHS = GRID.map(truth);

/** @type {(x: number, degree: number) => number[]} */
function powersOf(x, degree) {
  const row = [1];
  for (let power = 0; power < degree; power++) row.push(row[power] * x);
  return row;
}

/** @type {(weights: number[], x: number) => number} */
export function predict(weights, x) {
  let sum = 0;
  for (let power = weights.length - 1; power >= 0; power--) sum = sum * x + weights[power];
  return sum;
}

/**
 * The chapter's points, followed by the same further draws every time.
 * @type {(sample: Sample, n: number) => Sample}
 */
export function extended({ x, y, sigma }, n) {
  const uniform = randomLcg(0.5), noise = randomNormal.source(randomLcg(0.25))(0, sigma);
  const more = Array.from({ length: n - x.length }, () => uniform());
  return { x: [...x, ...more], y: [...y, ...more.map((value) => truth(value) + noise())], sigma };
}

/**
 * A few rows of [1, x, ..., x^degree, y] that give every polynomial the same squared error as
 * the whole sample does: the R of its QR decomposition.
 * @type {(sample: Sample, degree: number) => Summary}
 */
export function summarise({ x, y, sigma }, degree) {
  const all = x.map((value, i) => [...powersOf(value, degree), y[i]]);
  const few = all.length <= degree + 2;
  const rows = few ? all : new QrDecomposition(all).upperTriangularMatrix.to2DArray();
  return { rows, n: x.length, sigma };
}

/** @type {(summary: Summary, tau: number) => {weights: number[], train: number, test: number}} */
export function fitPolynomial({ rows, n, sigma }, tau) {
  const X = rows.map((row) => row.slice(0, -1)), y = rows.map((row) => row[row.length - 1]);
  // The prior enters as one more row for each weight, so that QR solves it without squaring.
  const prior = X[0].map((_, j) => X[0].map((_, k) => j > 0 && k === j ? sigma / tau : 0));
  /** @type {number[]} */
  const weights = solve([...X, ...prior], [...y, ...prior.map(() => 0)].map((value) => [value]))
    .to1DArray();
  const residuals = X.map((row, i) => row.reduce((rest, x, j) => rest - weights[j] * x, y[i]));
  const missed = GRID.reduce((sum, x, i) => sum + (TRUTHS[i] - predict(weights, x)) ** 2, 0);
  const train = Math.hypot(...residuals) ** 2 / n;
  return { weights, train, test: missed / GRID.length + sigma ** 2 };
}
