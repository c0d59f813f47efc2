// One of a figure's fields: a box to type in with a slider beside it, or a checkbox.
import { parse, stops } from "./numbers.js";

/**
 * Returns a function that fills the field in, as if the reader had typed there.
 * @param {HTMLInputElement} input
 * @param {import("./numbers.js").Field} field
 * @param {Record<string, string>} words
 * @param {(value: number) => void} accept is told each good value
 * @returns {(value: number | string) => void}
 */
export function connect(input, field, words, accept) {
  if (input.type === "checkbox") {
    input.addEventListener("input", () => accept(+input.checked));
    return (value) => accept(+(input.checked = +value === 1));
  }
  const slider = /** @type {HTMLInputElement} */ (document.getElementById(`${input.id}-slider`));
  const message = /** @type {HTMLElement} */ (document.getElementById(`${input.id}-message`));
  const values = stops(field);

  /** @param {string} problem */
  function complain(problem) {
    if (problem === message.textContent) return;
    message.textContent = problem;
    input.ariaInvalid = `${!!problem}`;
  }

  /** @param {number} value */
  function take(value) {
    complain("");
    slider.ariaValueText = `${value}`;
    accept(value);
  }

  function read() {
    const value = parse(input.value, field);
    if (typeof value === "string") {
      const [min, max] = [field.min, field.max].map((end) => end.toLocaleString("en"));
      return complain(words[value].replace("{min}", min).replace("{max}", max));
    }
    slider.value = `${values.findLastIndex((stop) => stop <= value)}`;
    take(value);
  }

  slider.max = `${values.length - 1}`;
  slider.addEventListener("input", () => {
    const value = values[slider.valueAsNumber];
    input.value = `${value}`;
    take(value);
  });
  input.addEventListener("input", read);
  return (value) => {
    input.value = `${value}`;
    read();
  };
}
