// What the pages add to Material: switching language in place, copying formulas as TeX, and
// loading the interactive figures.

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
const all = (selector, root = document) =>
  [...root.querySelectorAll(selector)].filter((node) => node instanceof HTMLElement);

// Material leaves its search dialog without a name.
for (const dialog of all(".md-search")) dialog.ariaLabel = all("input", dialog)[0].ariaLabel;

// The editions share heading ids, so the switch can keep the section being read.
for (const link of document.querySelectorAll("a.edition")) {
  link.addEventListener("click", () => {
    if (!(link instanceof HTMLAnchorElement)) return;
    const top = (/** @type {HTMLElement} */ heading) => heading.getBoundingClientRect().top;
    const headings = all("article :is(h2, h3)[id]");
    const linked = headings.find((heading) => `#${heading.id}` === location.hash);
    const onScreen = linked && top(linked) >= 0 && top(linked) < innerHeight;
    const reading = onScreen ? linked : headings.findLast((heading) => top(heading) < 150);
    link.hash = reading?.id ?? "";
    link.search = location.search;
  });
}

for (const button of all(".copy-tex")) {
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.parentElement?.dataset.tex ?? "");
    button.classList.add("copied");
    setTimeout(() => button.classList.remove("copied"), 2000);
  });
}

// Selected prose is copied with its formulas as TeX.
document.addEventListener("copy", (event) => {
  const selection = getSelection();
  if (!selection?.rangeCount) return;
  const copied = selection.getRangeAt(0).cloneContents();
  const formulas = all(".arithmatex", copied);
  if (!formulas.length) return;
  for (const formula of formulas) {
    const mark = formula.tagName === "DIV" ? "$$" : "$";
    formula.replaceWith(mark + formula.dataset.tex + mark);
  }
  event.clipboardData?.setData("text/plain", copied.textContent ?? "");
  event.preventDefault();
});

// A figure's code loads as the figure nears the screen, or at once if the address holds its state.
for (const figure of all("[data-widget]")) {
  const load = async () => (await import(`./widgets/${figure.dataset.widget}.js`)).default(figure);
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    load();
  }, { rootMargin: "300px" });
  if (location.search) load();
  else observer.observe(figure);
}
