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
  const paint = painter(svg), results = [...form.querySelectorAll("output")];
  const inputs = [...form.querySelectorAll("input")].filter(({ name }) => name); // not the sliders
  // What the reader typed while this code was loading counts too.
  const typed = Object.fromEntries(
    inputs.map(({ name, type, checked, value }) => [name, type === "checkbox" ? +checked : value]),
  );
  const connected = Object.fromEntries(
    inputs.map((input) => [input.name, connect(input, fields[input.name], words, changed)]),
  );
  /** @type {State} */
  const state = {};
  let timer = 0;

  function render() {
    for (const name in connected) state[name] = connected[name].value();
    const { shapes, outputs } = draw(state, words, data);
    paint(shapes);
    for (const result of results) show(result, outputs[result.name]);
  }

  function share() {
    clearTimeout(timer);
    timer = 0;
    const query = new URLSearchParams(Object.entries(state).map(([key, x]) => [key, `${x}`]));
    history.replaceState(history.state, "", `?${query}#${figure.id}`);
  }

  function changed() {
    render();
    clearTimeout(timer);
    timer = +setTimeout(share, ADDRESS_DELAY);
  }

  /** @param {Record<string, number | string>} otherwise */
  function followAddress(otherwise) {
    clearTimeout(timer);
    timer = 0;
    const address = new URLSearchParams(location.search);
    for (const name in connected) {
      connected[name].fill(start[name]); // what shows if the next is no good
      connected[name].fill(address.get(name) ?? otherwise[name]);
    }
    render();
  }

  /** @param {State} values */
  function set(values) {
    for (const name in values) connected[name].fill(values[name]);
    changed();
  }

  for (const button of form.querySelectorAll("button")) {
    button.addEventListener("click", () => set(presets[button.value]));
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  // The address is brought up to date after a preset, and before a link is followed.
  for (const capture of [true, false]) addEventListener("click", () => timer && share(), capture);
  addEventListener("popstate", () => followAddress(start));
  followAddress(typed);
  figure.classList.add("ready");
  return { svg, fields, state, data, set };
}
