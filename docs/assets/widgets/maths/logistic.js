// Logistic regression on one feature. snippets/recipes/logistic.py is the authority.

/** @param {number} z */
export const expit = (z) => 1 / (1 + Math.exp(-z));

/**
 * The curve expit(height + slope (x - centre)) of the MAP, or with an infinite tau of the MLE.
 * The slope is infinite where the classes are separable, and NaN where all points coincide.
 * @type {(x: number[], y: number[], tau: number) => {slope: number, centre: number, height: number}}
 */
export function fitLogistic(x, y, tau) {
  const [zeros, ones] = [0, 1].map((label) => x.filter((_, i) => y[i] === label));
  const rising = [Math.max(...zeros), Math.min(...ones)];
  const falling = [Math.max(...ones), Math.min(...zeros)];
  const [from, to] = rising[0] - rising[1] < falling[0] - falling[1] ? rising : falling;
  const centre = (from + to) / 2;
  if (tau === Infinity && from <= to) {
    const direction = Number(rising[0] <= rising[1]) - Number(falling[0] <= falling[1]);
    return { slope: direction * Infinity, centre, height: 0 };
  }
  const points = x.map((value, i) => ({ away: value - centre, sign: y[i] ? 1 : -1 }));
  return { ...minimise(points, tau), centre };
}

/** @typedef {{away: number, sign: number}[]} Points each one's x from the centre, and label as ±1 */

/** @type {(points: Points, tau: number, height: number, slope: number) => number} */
function loss(points, tau, height, slope) {
  let total = (slope / tau) ** 2 / 2;
  for (const { away, sign } of points) total -= Math.log(expit(sign * (height + slope * away)));
  return total;
}

/** @type {(points: Points, tau: number, height: number, slope: number) => number[]} */
function newtonStep(points, tau, height, slope) {
  let pullUp = 0, pullSteeper = -slope / tau ** 2;
  let bendUp = 0, bendBoth = 0, bendSteeper = 1 / tau ** 2;
  for (const { away, sign } of points) {
    const wrong = expit(-sign * (height + slope * away)), bend = wrong * (1 - wrong);
    pullUp += sign * wrong;
    pullSteeper += sign * wrong * away;
    bendUp += bend;
    bendBoth += bend * away;
    bendSteeper += bend * away ** 2;
  }
  const determinant = bendUp * bendSteeper - bendBoth ** 2;
  return [
    (bendSteeper * pullUp - bendBoth * pullSteeper) / determinant,
    (bendUp * pullSteeper - bendBoth * pullUp) / determinant,
  ];
}

/** @type {(points: Points, tau: number) => {height: number, slope: number}} */
function minimise(points, tau) {
  let height = 0, slope = 0;
  for (let round = 0; round < 1000; round++) {
    let [up, steeper] = newtonStep(points, tau, height, slope);
    if (Math.abs(up) + Math.abs(steeper) / (1 + Math.abs(slope)) < 1e-10) return { height, slope };
    const tolerable = loss(points, tau, height, slope) + 1e-12; // rounding is no reason to halve
    for (let i = 0; i < 60 && loss(points, tau, height + up, slope + steeper) > tolerable; i++) {
      up /= 2;
      steeper /= 2;
    }
    height += up;
    slope += steeper;
  }
  return { height: NaN, slope: NaN };
}
