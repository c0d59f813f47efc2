import { mount } from "./controls.js";
import { climb, weightedDensity } from "./maths/mixture.js";
import { evenly, Plot } from "./plot.js";
import { dot, line, path, text } from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */
/** @typedef {import("./maths/mixture.js").Round} Round */

const KINDS = ["likelihood", "guide"]; // of bells A and B
const STALK = 22, CEILING = 0.4;
const above = Object.assign(new Plot([-2, 8], [0, CEILING]), { top: 6, bottom: 92 });
const ruler = Object.assign(new Plot([-2, 8], [0, 1]), { top: 6, bottom: 98 + STALK });

/** @type {(bells: Round["bells"]) => Shape[]} */
const drawBells = (bells) =>
  bells.flatMap((bell, j) => {
    const sigma = Math.max(Math.sqrt(bell.variance), 0.003); // a spike must still show
    const shown = { ...bell, variance: sigma ** 2 };
    const xs = evenly(Math.max(-2, bell.mean - 4 * sigma), Math.min(8, bell.mean + 4 * sigma), 61);
    const ys = xs.map((x) => Math.min(CEILING, weightedDensity(shown, x)));
    const labelY = Math.max(14, above.y(Math.max(...ys)) - 4);
    const label = text(above.x(bell.mean) + (j ? -9 : 9), labelY, "AB"[j], KINDS[j]);
    return [above.curve(xs, ys, KINDS[j]), label];
  });

/** Each point is a stalk, with A's share at its top. @type {(x: number[], shares: number[]) => Shape[]} */
function drawPoints(x, shares) {
  const top = ruler.bottom - STALK;
  const stalks = x.map((value) => `M${ruler.x(value)} ${top}v${STALK}`);
  const parts = shares.map((share, i) => `M${ruler.x(x[i])} ${top}v${(STALK * share).toFixed(1)}`);
  return [path(stalks.join(""), "guide stalk"), path(parts.join(""), "likelihood bar")];
}

/** @type {(history: Round[], kind: string, words: Record<string, string>) => Shape[]} */
function drawClimb(history, kind, words) {
  const heights = history.map(({ height }) => height).filter(Number.isFinite);
  const last = heights.length - 1, range = [Math.floor(heights[0]), Math.ceil(heights[last] + 0.1)];
  const plot = Object.assign(new Plot([0, Math.max(5, last)], range), { top: 166 });
  const [x, y] = [plot.x(last), plot.y(heights[last])];
  return [
    plot.curve([...heights.keys()], heights, kind),
    heights.length < history.length ? line(x, y, x + 20, plot.top - 6, kind) : dot(x, y, kind),
    text(plot.left + 4, plot.top - 9, words[kind], `start ${kind}`),
    ...plot.axes(words.round, "", range),
  ];
}

/** @type {import("./controls.js").Draw<{low: number[], high: number[]}>} */
function draw({ mean_a, mean_b, width, steps, prior }, words, { low, high }) {
  const x = [...low, ...high],
    start = [
      { weight: 0.5, mean: mean_a, variance: width ** 2 },
      { weight: 0.5, mean: mean_b, variance: 4 },
    ];
  // Odd steps are E steps, and even ones M steps, which leave the shares as they were.
  const history = climb(x, start, Math.floor(steps / 2), !!prior);
  const { bells, height } = history[history.length - 1], round = Math.ceil(steps / 2);
  const shares = round ? history[Math.min(round, history.length) - 1].shares : [];
  const stage = round ? words[steps % 2 ? "e_step" : "m_step"] : words.start;
  const [a, b] = bells.map(({ mean, variance }) => `${mean.toFixed(2)}, ${variance.toFixed(2)}`);
  const hasCollapsed = height === Infinity;
  return {
    shapes: [
      ...drawBells(bells),
      ...drawPoints(x, shares),
      ...ruler.axes("", "", []),
      ...drawClimb(history, prior ? "posterior" : "likelihood", words),
    ],
    outputs: {
      stage: hasCollapsed ? words.collapsed : stage.replace("{round}", `${round}`),
      height: hasCollapsed ? words.unbounded : height.toFixed(3),
      a,
      b,
    },
  };
}

/** @param {HTMLElement} figure */
export default function (figure) {
  const { fields, state, set } = mount(figure, draw);
  figure.querySelector("[value=next]")?.addEventListener("click", () => {
    set({ steps: Math.min(state.steps + 1, fields.steps.max) });
  });
}
