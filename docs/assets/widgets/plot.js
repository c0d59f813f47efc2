// Axes and curves: the step from a figure's numbers to its shapes.
import { ticks } from "d3-array";
import { path, text } from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */

const WIDTH = 360, HEIGHT = 250;

/** @type {(low: number, high: number, count: number) => number[]} */
export const evenly = (low, high, count) =>
  Array(count).fill(0).map((_, i) => low + (high - low) * i / (count - 1));

/** @param {number} value */
const tickLabel = (value) =>
  (value && Math.abs(value) < 1e-3 ? value.toExponential() : `${value}`).replaceAll("-", "−");

/** @type {(value: number, range: number[], from: number, to: number) => number} */
const position = (value, range, from, to) =>
  Math.round(10 * (from + (to - from) * (value - range[0]) / (range[1] - range[0]))) / 10;

export class Plot {
  top = 26;
  bottom = HEIGHT - 36;

  /**
   * @param {number[]} xRange
   * @param {number[]} yRange
   * @param {number} left the margin for the labels of the y axis
   * @param {number} rightMargin
   */
  constructor(xRange, yRange, left = 48, rightMargin = 14) {
    this.right = WIDTH - rightMargin;
    this.xRange = xRange;
    this.yRange = yRange;
    this.left = left;
  }

  /** @param {number} value */
  x(value) {
    return position(value, this.xRange, this.left, this.right);
  }

  /** @param {number} value */
  y(value) {
    return position(value, this.yRange, this.bottom, this.top);
  }

  /** @param {number} x a horizontal position; the value under it is kept on the axis */
  valueAt(x) {
    const [low, high] = this.xRange, share = (x - this.left) / (this.right - this.left);
    return low + (high - low) * Math.min(1, Math.max(0, share));
  }

  /**
   * The number of shapes varies with the ticks, so a picture lists its axes last.
   * @type {(xName: string, yName?: string, yTicks?: number[]) => Shape[]}
   */
  axes(xName, yName = "", yTicks = ticks(this.yRange[0], this.yRange[1], 3)) {
    const { left, right, top, bottom } = this;
    /** @type {number[]} */
    const all = ticks(this.xRange[0], this.xRange[1], 5);
    // Long labels take turns, and stay inside the picture.
    const room = 7 * Math.max(...all.map((tick) => tickLabel(tick).length)) + 8;
    const every = Math.ceil(room / (this.x(all[1]) - this.x(all[0])));
    const xTicks = all.filter((tick) => Math.abs(this.x(tick) - WIDTH / 2) < (WIDTH - room) / 2 + 8)
      .filter((_, i) => i % every === 0);
    const marks = xTicks.map((tick) => `M${this.x(tick)} ${bottom}v4`).join("");
    return [
      path(`M${left} ${top}V${bottom}H${right}${marks}`, "axis"),
      text((left + right) / 2, bottom + 32, xName),
      text(-(top + bottom) / 2, 13, yName, "upright"),
      ...xTicks.map((tick) => text(this.x(tick), bottom + 17, tickLabel(tick))),
      ...yTicks.map((tick) => text(left - 5, this.y(tick) + 4, tickLabel(tick), "end")),
    ];
  }

  /** @type {(xs: number[], ys: number[], kind: string) => Shape} */
  curve(xs, ys, kind) {
    let d = "M";
    for (let i = 0; i < xs.length; i++) d += `${this.x(xs[i])} ${this.y(ys[i])} `;
    return path(d, kind);
  }

  /** @type {(from: number, to: number) => Shape} */
  band(from, to) {
    const { top, bottom } = this;
    return path(`M${this.x(from)} ${top}H${this.x(to)}V${bottom}H${this.x(from)}z`, "band");
  }
}
