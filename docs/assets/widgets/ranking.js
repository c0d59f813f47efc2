import { mount } from "./controls.js";
import { leaderboard } from "./maths/ranking.js";
import { Plot } from "./plot.js";
import { dot, legend, line, path, text } from "./shapes.js";

/** @param {Record<string, number>} row */
const nameOf = ({ k, n }) => `${k}/${n}`;

/** @type {(x: number, y: number) => import("./shapes.js").Shape} */
const cross = (x, y) => path(`M${x - 3} ${y - 3}l6 6m0 -6l-6 6`, "likelihood");

/** @type {import("./controls.js").Draw<import("./maths/ranking.js").Items>} */
function draw({ strength, cautious }, words, items) {
  const rows = leaderboard(items, strength, cautious ? "low" : "mean");
  const plot = new Plot([0, 1], [rows.length - 0.5, -0.5], 76, 52),
    centre = plot.x(items.prior_mean);
  return {
    shapes: [
      ...legend([["prior", words.prior], ["posterior bar", words.posterior]]),
      cross(262, 9),
      text(272, 13, words.raw, "start likelihood"),
      text(plot.right + 10, plot.top + 2, words.mean, "start posterior"),
      line(centre, plot.top, centre, plot.bottom, "prior"),
      ...rows.flatMap((row, place) => {
        const y = plot.y(place);
        return [
          text(plot.left - 10, y + 4, nameOf(row), row.n === 1 ? "end strong" : "end"),
          line(plot.x(row.low), y, plot.x(row.high), y, "posterior bar"),
          dot(plot.x(row.mean), y, "posterior"),
          cross(plot.x(row.mle), y - 9),
          text(plot.right + 10, y + 4, row.mean.toFixed(3), "start posterior"),
        ];
      }),
      ...plot.axes("p", "", []),
    ],
    outputs: { leader: nameOf(rows[0]), place: `${rows.findIndex(({ n }) => n === 1) + 1}` },
  };
}

/** @param {HTMLElement} figure */
export default (figure) => mount(figure, draw);
