// Keeps the reader's place through a switch of language, a reload and Back.
import { all } from "./elements.js";

/** @param {Element} element */
const top = (element) => element.getBoundingClientRect().top;

/** The id of the section or the interactive figure being read. The editions share these. */
function reading() {
  const middle = innerHeight / 2, headings = all("article :is(h2, h3)[id]");
  const linked = headings.find(({ id }) => `#${id}` === location.hash);
  if (linked && top(linked) >= 0 && top(linked) < innerHeight) return linked.id;
  const figure = all("[data-widget]").find((figure) =>
    top(figure) < middle && figure.getBoundingClientRect().bottom > middle / 2
  );
  const high = headings.find((heading) => top(heading) >= 0 && top(heading) < middle);
  const passed = headings.findLast((heading) => top(heading) < 0);
  return scrollY ? (figure ?? high ?? passed)?.id : "";
}

for (const link of all("a.edition")) {
  const aim = () => Object.assign(link, { hash: reading() ?? "", search: location.search });
  // The last two open it in another tab.
  for (const type of ["click", "auxclick", "contextmenu"]) link.addEventListener(type, aim);
}

// A browser restores how far the page was scrolled, but not what was unfolded above that line.
// And WebKit, on a reload, goes back to the address's heading instead.
const folds = [...document.querySelectorAll("details")], place = history.state;
if (place?.unfolded && (location.hash || !scrollY || place.unfolded.includes(true))) {
  folds.forEach((fold, i) => fold.open = place.unfolded[i]);
  scrollTo(0, place.line);
  let hasMovedOn = false;
  for (const type of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(type, () => hasMovedOn = true, { once: true, passive: true });
  }
  addEventListener("load", () => setTimeout(() => hasMovedOn || scrollTo(0, place.line)));
}
// While search is open on a phone, Material moves the body up in place of scrolling it.
const line = () => -Math.round(top(document.body));
const remember = () =>
  history.replaceState({ unfolded: folds.map((fold) => fold.open), line: line() }, "");
let timer = 0;
for (const type of ["scroll", "toggle"]) {
  addEventListener(type, () => {
    clearTimeout(timer);
    timer = +setTimeout(remember, 100);
  }, { capture: true, passive: true });
}
addEventListener("click", remember, { capture: true }); // before a link is followed
