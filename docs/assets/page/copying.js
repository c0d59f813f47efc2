// Formulas are drawings, so copying gives their TeX.
import { all } from "./elements.js";

const NOT_TEXT = ".plot, .live, .controls, .answer, .save-figure, .headerlink, .md-code__nav";

for (const button of all(".copy-tex")) {
  button.addEventListener("click", () => {
    /** @param {ClipboardEvent} event */
    function copyTex(event) {
      event.clipboardData?.setData("text/plain", button.parentElement?.dataset.tex ?? "");
      event.preventDefault();
      event.stopPropagation();
    }
    // navigator.clipboard would be missing when a class reads from the teacher's machine by HTTP.
    addEventListener("copy", copyTex, { capture: true, once: true });
    getSelection()?.selectAllChildren(button.parentElement ?? button);
    document.execCommand("copy");
    getSelection()?.removeAllRanges();
    button.focus();
    button.classList.add("copied");
    setTimeout(() => button.classList.remove("copied"), 2000);
  });
}

// A mouse finds no text to select in a formula that stands alone.
for (const formula of all("div.arithmatex")) {
  formula.addEventListener("pointerup", ({ pointerType, target }) => {
    const isOnDrawing = pointerType === "mouse" && target instanceof SVGElement;
    if (isOnDrawing && getSelection()?.isCollapsed) getSelection()?.selectAllChildren(formula);
  });
}

/** The selection, widened to whole formulas. */
function selectedRange() {
  const selection = getSelection();
  if (!selection?.rangeCount || selection.isCollapsed) return null;
  const range = selection.getRangeAt(0).cloneRange();
  /** @param {Node} node */
  const formulaAt = (node) =>
    (node instanceof Element ? node : node.parentElement)?.closest(".arithmatex");
  const first = formulaAt(range.startContainer), last = formulaAt(range.endContainer);
  if (first) range.setStartBefore(first);
  if (last) range.setEndAfter(last);
  return range;
}

// A browser does not tint a selected drawing.
document.addEventListener("selectionchange", () => {
  const range = selectedRange();
  for (const formula of all(range ? ".arithmatex" : ".arithmatex.selected")) {
    formula.classList.toggle("selected", !!range?.intersectsNode(formula));
  }
});

document.addEventListener("copy", (event) => {
  const copied = selectedRange()?.cloneContents();
  if (!copied?.querySelector(".arithmatex")) return;
  for (const fold of all("details:not([open])", copied)) {
    fold.replaceChildren(...all(":scope > summary", fold));
  }
  for (const element of copied.querySelectorAll(NOT_TEXT)) element.remove();
  for (const formula of all(".arithmatex", copied)) {
    const mark = formula.tagName === "DIV" ? "$$" : "$";
    formula.replaceWith(mark + formula.dataset.tex + mark);
  }
  event.clipboardData?.setData("text/plain", copied.textContent?.trim() ?? "");
  event.preventDefault();
});
