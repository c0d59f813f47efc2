// Loads an interactive figure's code as it nears the screen, or at once if the address holds a state.
import { all } from "./elements.js";

const RETRY = 5000; // milliseconds; a weak signal comes back with no "online" event

/** @param {HTMLElement} figure */
async function load(figure) {
  const script = new URL(`widgets/${figure.dataset.widget}.js`, import.meta.url);
  /** @param {boolean} failed */
  function report(failed) {
    figure.classList.toggle("failed", failed);
    for (const control of all("input, button", figure)) control.toggleAttribute("disabled", failed);
  }
  for (let attempt = 1;; attempt++) {
    const module = await import(script.href).catch(() => null);
    report(!module);
    if (module) return module.default(figure);
    await new Promise((retry) => {
      setTimeout(retry, RETRY);
      addEventListener("online", retry, { once: true });
    });
    script.search = `${attempt}`; // a browser remembers that an address failed
  }
}

for (const figure of all("[data-widget]")) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    load(figure);
  }, { rootMargin: "300px" });
  if (location.search) load(figure);
  else observer.observe(figure);
}
