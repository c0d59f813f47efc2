// Tells a reader whether the number in an exercise's box is right.
import { all } from "./elements.js";
import { judge } from "./marking.js";

for (const form of all("form.answer")) {
  const [input, reply] = ["input", "output"].map((tag) => all(tag, form)[0]);
  form.addEventListener("submit", () => {
    const { right, slips, replies } = JSON.parse(form.dataset.setup ?? "");
    const verdict = judge(/** @type {HTMLInputElement} */ (input).value, right, slips);
    reply.textContent = replies[verdict] ?? verdict;
    reply.classList.toggle("right", verdict === "right");
  });
  form.addEventListener("input", () => reply.textContent = "");
}
