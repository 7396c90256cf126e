// The server adds this to each page of the site. It leads from a stepper to one's own input.
import { make } from "./page.js";

for (const stepper of document.querySelectorAll(".stepper")) {
  // As in "bosumflat: pairs against sort-fenwick", and "Secret: 36".
  const [problem, first, second = ""] =
    (stepper.getAttribute("aria-label") || "").split(/: | against /);
  const shown = stepper.querySelector(".stepper-input");
  const input = (shown && shown.textContent || "").split(": ")[1];
  const href = `/steps?${new URLSearchParams({ problem, first, second, input })}#input`;
  stepper.after(make("p", {}, make("a", { href }, "Try it on your own input")));
}

const article = document.querySelector("article");
const heldBack = document.querySelector("[data-held-back]")?.getAttribute("data-held-back");
if (heldBack) {
  article?.prepend(make("div", { id: "only-you", class: "admonition warning" },
    make("p", {}, `Only you can read the solutions to ${heldBack}: keep them off the projector.`)));
}
article?.prepend(make("p", {},
  make("a", { href: heldBack ? "/teacher" : "/" }, "← The classroom")));
