// What a viewer would miss at some step of a page's first stepper.
"use strict";

/**
 * Runs in the page.
 * @param {number} leastType In pixels, of the last drawing, where a tree is.
 */
async function faultsOfEveryStep(leastType) {
  const stepper = /** @type {HTMLElement} */ (document.querySelector(".stepper"));
  const slider = /** @type {HTMLInputElement} */ (stepper.querySelector("input"));
  /** @type {Set<string>} */
  const faults = new Set();
  /** @type {(root: Element, selector: string) => Element[]} */
  const all = (root, selector) => Array.from(root.querySelectorAll(selector));
  /** @type {(inner: DOMRect, outer: DOMRect) => boolean} */
  const within = (inner, outer) => inner.top >= outer.top - 1 && inner.left >= outer.left - 1 &&
    inner.bottom <= outer.bottom + 1 && inner.right <= outer.right + 1;
  /** @param {Element} element */
  const box = (element) => element.getBoundingClientRect();

  /**
   * @param {Element} side
   * @param {(fault: string) => void} report
   */
  function inspect(side, report) {
    const [caption, drawing, code, variables] = ["caption", "drawing", "code", "variables"]
      .map((part) => all(side, `.stepper-${part}`)[0]);
    const header = document.querySelector(".md-header");
    const top = header ? box(header).bottom : 0;
    const view = new DOMRect(0, top, innerWidth, innerHeight - top);
    const listing = innerWidth > innerHeight ? [code, variables] : [code];
    for (const part of [...all(stepper, ".stepper-controls"), caption, drawing, ...listing]) {
      if (!within(box(part), view)) report(`${part.className} is off the screen`);
    }
    if (caption.scrollHeight > caption.clientHeight) report("the caption is cut");
    if (variables.scrollHeight > variables.clientHeight) report("the variables are cut");
    for (const svg of drawing.querySelectorAll("svg")) {
      if (!within(box(svg), box(drawing))) report("the picture overflows");
      const cover = box(all(stepper, ".stepper-conclusion")[0]);
      if (cover.height > 0 && box(svg).bottom > cover.top + 1) report("the picture is covered");
      if (box(svg).width < 0.5 * svg.viewBox.baseVal.width) report("the picture is tiny");
    }
    const lit = all(code, "[aria-current]")[0];
    for (const text of lit ? drawing.querySelectorAll("svg:last-child text") : []) {
      const scale = /** @type {SVGTextElement} */ (text).getScreenCTM()?.a || 0;
      const size = parseFloat(getComputedStyle(text).fontSize) * scale;
      if (size < leastType) report(`some type has ${size.toFixed(1)} px`);
    }
    // On a phone a long line wraps past the listing's end, so this asks for its start.
    const start = lit && Object.assign(box(lit), { height: 12 });
    if (lit && !within(start, box(code))) report("the lit line is out of view");
    const middles = all(drawing, ".name").map(box).map(({ x, y, width, height }) =>
      new DOMRect(x, y + height / 4, width, height / 2));
    if (middles.some((one, at) => middles.slice(at + 1).some((other) => one.left < other.right &&
      other.left < one.right && one.top < other.bottom && other.top < one.bottom))) {
      report("labels are overprinted");
    }
    return lit !== undefined;
  }

  for (const [at, side] of all(stepper, ".stepper-side").entries()) {
    stepper.querySelectorAll(".stepper-tabs button")[at]?.dispatchEvent(new Event("click"));
    // The stepper fits itself to a new size after one frame's callbacks, and before the next's.
    for (let frame = 0; frame < 2; ++frame) await new Promise(requestAnimationFrame);
    stepper.scrollIntoView();
    const steps = all(side, "template").length;
    let litSteps = 0;
    for (let step = 1; step <= steps; ++step) {
      slider.value = String(step);
      slider.dispatchEvent(new Event("input"));
      if (inspect(side, (fault) => faults.add(`side ${at + 1}, step ${step}: ${fault}`))) {
        ++litSteps;
      }
    }
    // The opening and the closing have no line, nor has a summary of a sort.
    if (litSteps < Math.max(1, steps - 3)) faults.add(`side ${at + 1}: steps light no line`);
  }
  return Array.from(faults);
}

module.exports = { faultsOfEveryStep };
