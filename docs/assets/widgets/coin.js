import { mount } from "./controls.js";
import { bulk, estimates, relativeDensity } from "./maths/beta.js";
import { digitsFor, format } from "./numbers.js";
import { evenly, Plot } from "./plot.js";
import { dot, legend, line, text } from "./shapes.js";

const NARROW = 0.02; // the axis zooms in on a posterior narrower than this
const ROWS = { mle: "likelihood", map: "posterior", mean: "posterior" };

/** @type {(plot: Plot, a: number, b: number, kind: string) => import("./shapes.js").Shape} */
function density(plot, a, b, kind) {
  const [from, to] = plot.xRange, [low, high] = bulk(a, b);
  // The points gather where the curve is, and none lies where a density is infinite.
  const edge = Math.max((to - from) / 1000, 1e-15), first = from + edge, last = to - edge;
  const inner = low < last && high > first
    ? evenly(Math.max(first, low), Math.min(last, high), 55)
    : evenly(first, last, 55);
  const points = [first, ...inner, last];
  return plot.curve(points, relativeDensity(a, b, points), kind);
}

/** @type {import("./controls.js").Draw<unknown>} */
function draw({ heads, tails, a, b }, words) {
  const found = estimates(heads, tails, a, b), { low, high } = found;
  const marks = Object.values(found).filter(Number.isFinite), width = high - low;
  const least = Math.min(...marks), most = Math.max(...marks);
  const margin = Math.max(width, (most - least) / 10);
  const zoomed = [Math.max(0, least - margin), Math.min(1, most + margin)];
  const plot = new Plot(width > NARROW ? [0, 1] : zoomed, [-0.62, 1]);
  /** @param {number} row the estimates stand in rows under the curves */
  const rowY = (row) => plot.y(0) + 18 + 14 * row;

  const digits = digitsFor(low, high);
  /** @param {string} name */
  const shown = (name) =>
    Number.isNaN(found[name]) ? words[`no_${name}`] : format(found[name], digits);
  return {
    shapes: [
      ...legend(["prior", "likelihood", "posterior"].map((kind) => [kind, words[kind]])),
      plot.band(low, high),
      line(plot.x(low), rowY(3), plot.x(high), rowY(3), "posterior bar"),
      text(plot.left - 7, rowY(3) + 4, "95%", "end posterior"),
      density(plot, heads + 1, tails + 1, "likelihood"),
      density(plot, a, b, "prior"),
      density(plot, heads + a, tails + b, "posterior"),
      ...Object.entries(ROWS).flatMap(([name, kind], row) => [
        text(plot.left - 7, rowY(row) + 4, words[name], `end ${kind}`),
        line(plot.left, rowY(row), plot.right, rowY(row), "rule"),
        ...Number.isNaN(found[name]) ? [] : [dot(plot.x(found[name]), rowY(row), kind)],
      ]),
      ...plot.axes(width > NARROW ? "p" : words.zoomed, "", [0, 1]),
      text(-plot.y(0.5), 13, words.height, "upright"),
    ],
    outputs: Object.fromEntries(Object.keys(found).map((name) => [name, shown(name)])),
  };
}

/** @param {HTMLElement} figure */
export default (figure) => mount(figure, draw);
