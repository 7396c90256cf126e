// The server adds this to each page of the site. It leads from a stepper to one's own input.
import { make } from "./page.js";

for (const stepper of document.querySelectorAll(".stepper")) {
  // As in "bosumflat: pairs against sort-fenwick", and "Secret: 36".
  const [problem, first, second = ""] =
    (stepper.getAttribute("aria-label") || "").split(/: | against /);
  const shown = stepper.querySelector(".stepper-input");
  const input = (shown && shown.textContent || "").split(": ")[1];
  const href = `/steps?${new URLSearchParams({ problem, first, second, input })}`;
  stepper.after(make("p", {}, make("a", { href }, "Try it on your own input")));
}

const article = document.querySelector("article");
if (article) article.prepend(make("p", {}, make("a", { href: "/" }, "← The classroom")));
