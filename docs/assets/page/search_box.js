// Where Material's search box does not do what a reader asked.
import { all } from "./elements.js";

const [dialog] = all(".md-search"), [box] = all("input", dialog), [toggle] = all("#__search");

dialog.ariaLabel = box.ariaLabel;

// The worker builds its index while the reader types the first word.
box.addEventListener("focus", () => new BroadcastChannel("search").postMessage(""), { once: true });

// Material searches when a key comes up. A paste, or a pick from an input method, sends no key.
const search = () => box.dispatchEvent(new KeyboardEvent("keyup"));
box.addEventListener("compositionend", search);
box.addEventListener(
  "input",
  (event) => event instanceof InputEvent && event.isComposing || search(),
);

// On a phone, Material pins the page while search is open, and then scrolls it back to where it
// was. A hit on this same page must wait until that is over.
dialog.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  const isPinned = () => getComputedStyle(document.body).position === "fixed";
  if (!link || link.pathname !== location.pathname || !isPinned()) return;
  event.preventDefault();
  event.stopPropagation();
  box.blur();
  toggle.click();
  while (isPinned()) await new Promise(requestAnimationFrame);
  location.assign(link.hash || "#");
}, { capture: true });
