// One of a figure's fields: a box to type in with a slider beside it, or a checkbox.
import { isUnfinished, parse, stops } from "./numbers.js";
import { onSlide } from "./slider.js";

const PAUSE = 2000; // milliseconds without a key, after which a number counts as finished

/** @type {(before: string, after: string) => boolean} */
const isOneKey = (before, after) => before === after.slice(0, -1) || after === before.slice(0, -1);

/**
 * @param {HTMLInputElement} input
 * @param {import("./numbers.js").Field} field
 * @param {Record<string, string>} words
 * @param {() => void} changed is called when the reader changes the value
 * @returns {{value: () => number, fill: (value: number | string) => void}} the last good value,
 *   and a way to fill the field in as if it had been typed
 */
export function connect(input, field, words, changed) {
  if (input.type === "checkbox") {
    input.addEventListener("input", changed);
    return { value: () => +input.checked, fill: (value) => input.checked = +value === 1 };
  }
  const slider = /** @type {HTMLInputElement} */ (document.getElementById(`${input.id}-slider`));
  const message = /** @type {HTMLElement} */ (document.getElementById(`${input.id}-message`));
  const values = stops(field);
  // The figure follows each key, but if 1 turns out to be the start of a bad 12, it goes back to
  // the value that had settled before.
  let value = NaN, settled = NaN, text = "", timer = 0;

  /** @param {string} problem the name of a message, or "" for none */
  function complain(problem) {
    const [min, max] = problem ? [field.min, field.max].map((end) => end.toLocaleString("en")) : [];
    const sentence = problem && words[problem].replace("{min}", min).replace("{max}", max);
    if (sentence === message.textContent) return;
    message.textContent = sentence;
    input.ariaInvalid = `${!!problem}`;
  }

  /** @param {boolean} isFinished */
  function read(isFinished) {
    const parsed = parse(text = input.value, field), isGood = typeof parsed === "number";
    complain(isGood || !isFinished && isUnfinished(text, field) ? "" : parsed);
    value = isGood ? parsed : settled;
    if (isFinished) settled = value;
    slider.value = `${values.findLastIndex((stop) => stop <= value)}`;
    slider.ariaValueText = `${value}`;
  }

  /** @param {number | string} typed */
  function fill(typed) {
    clearTimeout(timer);
    input.value = `${typed}`;
    read(true);
  }

  slider.max = `${values.length - 1}`;
  onSlide(slider, () => {
    fill(values[slider.valueAsNumber]);
    changed();
  });
  input.addEventListener("input", () => {
    const before = value;
    if (!isOneKey(text, input.value)) settled = value;
    read(false);
    clearTimeout(timer);
    timer = +setTimeout(() => read(true), PAUSE);
    if (value !== before) changed();
  });
  input.addEventListener("change", () => read(true));
  return { value: () => value, fill };
}
