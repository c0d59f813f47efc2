import { mount } from "./controls.js";
import { expit, fitLogistic } from "./maths/logistic.js";
import { format } from "./numbers.js";
import { evenly, Plot } from "./plot.js";
import { dot, legend, text } from "./shapes.js";

const NAMES = ["x1", "x2", "x3", "x4"];
const REACH = 30; // how near a finger must land to pick up a point
const plot = new Plot([0, 5], [-0.2, 1.17]);

/** @type {import("./controls.js").Draw<{y: number[], tau: number}>} */
function draw(state, words, { y, tau }) {
  const x = NAMES.map((name) => state[name]);
  const mle = fitLogistic(x, y, Infinity), map = fitLogistic(x, y, tau);

  /** @type {(fit: typeof mle, kind: string) => import("./shapes.js").Shape} */
  function curve({ slope, centre, height }, kind) {
    const points = [...evenly(0, 5, 100), centre - 1e-6, centre + 1e-6]
      .filter((value) => value !== centre).sort((p, q) => p - q);
    return plot.curve(
      points,
      points.map((value) => expit(height + slope * (value - centre))),
      kind,
    );
  }

  /** @param {number} slope */
  function shown(slope) {
    if (Number.isNaN(slope)) return words.undetermined;
    if (!Number.isFinite(slope)) return words.infinite;
    return Math.abs(slope) < 1e4 ? slope.toFixed(3).replace("-0.000", "0.000") : format(slope);
  }

  const curves = [{ fit: mle, kind: "likelihood", name: "MLE" }];
  if (state.prior) curves.push({ fit: map, kind: "posterior", name: "MAP" });
  return {
    shapes: [
      ...legend(curves.map(({ kind, name }) => [kind, name])),
      ...curves.filter(({ fit }) => !Number.isNaN(fit.slope)).map(({ fit, kind }) =>
        curve(fit, kind)
      ),
      ...x.map((value, i) => dot(plot.x(value), plot.y(y[i]), "guide handle")),
      ...x.map((value, i) => {
        // The two of a class take turns above and below, so that they can pass each other.
        const aside = i % 2 ? -13 : 21;
        return text(plot.x(value), plot.y(y[i]) + aside, `x${"₁₂₃₄"[i]}`);
      }),
      ...plot.axes("x", "P(y = 1 | x)", [0, 0.5, 1]),
    ],
    outputs: { mle: shown(mle.slope), map: state.prior ? shown(map.slope) : words.off },
  };
}

/** @param {HTMLElement} figure */
export default function (figure) {
  const { svg, state, data, set } = mount(figure, draw);
  /** @param {PointerEvent} event */
  const position = ({ clientX, clientY }) =>
    new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  let held = "";
  svg.addEventListener("pointerdown", (event) => {
    const { x, y } = position(event);
    const away = NAMES.map((name, i) => Math.hypot(plot.x(state[name]) - x, plot.y(data.y[i]) - y));
    held = Math.min(...away) < REACH ? NAMES[away.indexOf(Math.min(...away))] : "";
    if (held) svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    if (held) set({ [held]: +plot.valueAt(position(event).x).toFixed(2) });
  });
  svg.addEventListener("lostpointercapture", () => held = "");
}
