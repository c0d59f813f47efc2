// Connects a figure's fields, presets and address to the function that draws it.
import { connect } from "./field.js";
import { painter } from "./shapes.js";

/** @typedef {Record<string, number>} State */
/**
 * @template Data
 * @typedef {(state: State, words: Record<string, string>, data: Data) =>
 *   {shapes: import("./shapes.js").Shape[], outputs: Record<string, string>}} Draw
 */

const ADDRESS_DELAY = 200; // browsers limit how often the address may change

/** @type {(element: Element, words: string) => void} */
function show(element, words) {
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== words) node.nodeValue = words;
}

/**
 * @template Data
 * @param {HTMLElement} figure
 * @param {Draw<Data>} draw
 */
export function mount(figure, draw) {
  const form = /** @type {HTMLFormElement} */ (figure.querySelector("form"));
  const svg = /** @type {SVGSVGElement} */ (figure.querySelector(".live"));
  const { fields, presets, start, data, words } = JSON.parse(form.dataset.setup ?? "");
  /** @type {State} the last good value of each field */
  const state = {};
  const paint = painter(svg), results = [...form.querySelectorAll("output")];
  /** @type {Record<string, (value: number | string) => void>} */
  const fill = {};
  let timer = 0;

  function render() {
    const { shapes, outputs } = draw(state, words, data);
    paint(shapes);
    for (const result of results) show(result, outputs[result.name]);
  }

  function share() {
    const query = new URLSearchParams(Object.entries(state).map(([key, x]) => [key, `${x}`]));
    history.replaceState(null, "", `?${query}#${figure.id}`);
  }

  function changed() {
    render();
    clearTimeout(timer);
    timer = +setTimeout(share, ADDRESS_DELAY);
  }

  /** @param {State} values */
  function set(values) {
    for (const [name, value] of Object.entries(values)) fill[name](value);
    changed();
  }

  const address = new URLSearchParams(location.search);
  for (const input of form.querySelectorAll("input")) {
    const { name } = input;
    if (!name) continue; // a slider
    // What the reader typed while this code was loading counts too.
    const typed = input.type === "checkbox" ? +input.checked : input.value;
    fill[name] = connect(input, fields[name], words, (value) => state[name] = value);
    fill[name](start[name]);
    fill[name](address.get(name) ?? typed);
  }
  for (const button of form.querySelectorAll("button")) {
    button.addEventListener("click", () => set(presets[button.value]));
  }
  form.addEventListener("input", changed);
  form.addEventListener("submit", (event) => event.preventDefault());
  render();
  figure.classList.add("ready");
  return { svg, state, data, set };
}
