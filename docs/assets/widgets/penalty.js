import { mount } from "./controls.js";
import { extended, fitPolynomial, predict, summarise, truth } from "./maths/polynomial.js";
import { format } from "./numbers.js";
import { evenly, Plot } from "./plot.js";
import { legend, path } from "./shapes.js";

/** @typedef {import("./maths/polynomial.js").Sample} Sample */

const grid = evenly(0, 1, 120), truths = grid.map(truth);

/**
 * @param {Sample} data
 * @param {number} n
 * @param {number} degree
 */
function prepare(data, n, degree) {
  const sample = extended(data, n);
  return { n, degree, sample, summary: summarise(sample, degree) };
}

/** @type {ReturnType<typeof prepare> | undefined} the work that a change of tau leaves valid */
let prepared;

/** @type {import("./controls.js").Draw<Sample>} */
function draw({ degree, n, tau }, words, data) {
  if (prepared?.n !== n || prepared.degree !== degree) prepared = prepare(data, n, degree);
  const { sample, summary } = prepared, { weights, train, test } = fitPolynomial(summary, tau);
  const fit = grid.map((x) => predict(weights, x));
  const reach = Math.max(2, Math.ceil(Math.max(...fit.map(Math.abs))));
  const plot = new Plot([0, 1], [-reach, reach]);
  const points = sample.x.map((x, i) => `M${plot.x(x)} ${plot.y(sample.y[i])}h0`).join("");
  return {
    shapes: [
      ...legend([["posterior", words.fit], ["guide", words.truth]]),
      path(points, n > 50 ? "dot guide small" : "dot guide"),
      plot.curve(grid, truths, "guide"),
      plot.curve(grid, fit, "posterior"),
      ...plot.axes("x", "y"),
    ],
    outputs: {
      lambda: format(data.sigma ** 2 / (n * tau ** 2), 3),
      sigma: `${data.sigma}`,
      train: train.toFixed(3),
      test: test.toFixed(3),
    },
  };
}

/** @param {HTMLElement} figure */
export default (figure) => mount(figure, draw);
