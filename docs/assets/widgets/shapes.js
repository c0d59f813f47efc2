// A picture is a list of plain shapes. The styles are in book.css, by concept.

/** @typedef {{kind: string, d?: string, x?: number, y?: number, words?: string}} Shape */

/** @type {(d: string, kind: string) => Shape} */
export const path = (d, kind) => ({ kind, d });

/** @type {(x1: number, y1: number, x2: number, y2: number, kind: string) => Shape} */
export const line = (x1, y1, x2, y2, kind) => path(`M${x1} ${y1}L${x2} ${y2}`, kind);

/** @type {(x: number, y: number, kind: string) => Shape} */
export const dot = (x, y, kind) => path(`M${x} ${y}h0`, `dot ${kind}`);

/** @type {(x: number, y: number, words: string, kind?: string) => Shape} */
export const text = (x, y, words, kind = "") => ({ kind, x, y, words });

/** @type {(entries: [kind: string, words: string][]) => Shape[]} */
export const legend = (entries) =>
  entries.flatMap(([kind, words], i) => {
    const x = 20 + i * 115;
    return [line(x, 9, x + 24, 9, kind), text(x + 29, 13, words, `start ${kind}`)];
  });

// A frame in which the bounds of what is drawn stay the same is much cheaper to composite.
const BACKDROP = path("M-99 -99H999V999H-99z", "backdrop");

/**
 * Returns a function that shows a list of shapes. It touches only what has changed, because a
 * phone cannot rebuild the picture within a frame.
 * @param {SVGSVGElement} svg
 */
export function painter(svg) {
  /** @type {(tag: string) => (shapes: Shape[]) => void} */
  function layer(tag) {
    const group = svg.appendChild(document.createElementNS(svg.namespaceURI, "g"));
    /** @type {{node: Element, label: Text, old?: Shape}[]} */
    const slots = [];
    return (shapes) => {
      for (const { node } of slots.splice(shapes.length)) node.remove();
      while (slots.length < shapes.length) {
        const node = group.appendChild(document.createElementNS(svg.namespaceURI, tag));
        slots.push({ node, label: node.appendChild(new Text()) });
      }
      shapes.forEach((shape, i) => {
        const { node, label, old } = slots[i];
        if (shape.kind !== old?.kind) node.setAttribute("class", shape.kind);
        if (shape.d !== old?.d) node.setAttribute("d", `${shape.d}`);
        if (shape.x !== old?.x) node.setAttribute("x", `${shape.x}`);
        if (shape.y !== old?.y) node.setAttribute("y", `${shape.y}`);
        if (shape.words !== old?.words) label.data = `${shape.words}`;
        slots[i].old = shape;
      });
    };
  }
  const paths = layer("path"), texts = layer("text"), upright = layer("text");
  return (/** @type {Shape[]} */ shapes) => {
    paths([BACKDROP, ...shapes.filter((shape) => shape.d)]);
    texts(shapes.filter((shape) => shape.words && shape.kind !== "upright"));
    upright(shapes.filter((shape) => shape.words && shape.kind === "upright"));
  };
}
