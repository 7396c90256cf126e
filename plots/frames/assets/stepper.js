// Steps through frames that digitlab has already drawn, one <template> each.
(function () {
  "use strict";

  const PLAY_MILLISECONDS = 1200;
  const LEGIBLE_SCALE = 0.7;  // A drawing's values then have about 11 px.

  /**
   * @param {Element} root
   * @param {string} selector
   */
  function find(root, selector) {
    const element = root.querySelector(selector);
    if (!(element instanceof HTMLElement)) throw new Error(`the stepper has no ${selector}`);
    return element;
  }

  /** @typedef {{width: number, height: number}} Size */

  /**
   * An approach's own structure, such as its tree, has the finest type, so it is drawn larger.
   * @param {SVGSVGElement} svg
   * @param {string} layout
   * @returns {Size}
   */
  function sizeOfPart(svg, layout) {
    const stress = !svg.matches(".structure") ? 1 : layout === "tiers" ? 1.45 : 1.15;
    const { width, height } = svg.viewBox.baseVal;
    return { width: width * stress, height: height * stress };
  }

  /**
   * The room that a frame's drawings take: in a row, in a column, or in tiers, which is a row with
   * the structure below it.
   * @param {ParentNode} frame
   * @param {string} layout
   * @returns {Size}
   */
  function sizeOf(frame, layout) {
    const all = { width: 1, height: 1 };
    frame.querySelectorAll("svg").forEach((svg) => {
      const { width, height } = sizeOfPart(svg, layout);
      const below = layout === "column" || (layout === "tiers" && svg.matches(".structure"));
      all.width = below ? Math.max(all.width, width) : all.width + width;
      all.height = below ? all.height + height : Math.max(all.height, height);
    });
    return all;
  }

  /** @type {(size: Size, room: Size) => number} */
  const scaleInto = (size, room) => Math.min(room.width / size.width, room.height / size.height);

  // One approach: its frames, and the elements that show them.
  class Side {
    /** @param {HTMLElement} root */
    constructor(root) {
      this.root = root;
      this.frames = Array.from(root.querySelectorAll("template"));
      this.frame = this.frames[0];
      this.drawing = find(root, ".stepper-drawing");
      this.code = root.querySelector(".stepper-code");
      this.usualScale = 1;
      for (const line of root.querySelectorAll("[data-line]")) {
        line.setAttribute("style", `--indent: ${Math.max(0, line.innerHTML.search(/[^ ]/))}ch`);
      }
    }

    /**
     * @param {number} step
     * @param {HTMLElement} conclusion While it is in view, the drawing keeps above it.
     */
    show(step, conclusion) {
      this.frame = this.frames[Math.min(step, this.frames.length - 1)];
      for (const part of Array.from(this.frame.content.children)) {
        const place = this.root.querySelector(`.${part.className}`);
        if (place && place.innerHTML !== part.innerHTML) place.innerHTML = part.innerHTML;
      }
      const { layout = "row" } = this.drawing.dataset;
      const size = sizeOf(this.drawing, layout);
      const room = this.drawing.getBoundingClientRect();
      const cover = conclusion.getBoundingClientRect();
      if (cover.height > 0) room.height = Math.min(room.height, cover.top - room.top);
      const scale = Math.min(this.usualScale, scaleInto(size, room));
      for (const svg of this.drawing.querySelectorAll("svg")) {
        svg.style.width = `${sizeOfPart(svg, layout).width * scale}px`;
        svg.style.setProperty("--drawn-width", `${svg.viewBox.baseVal.width}px`);  // For paper.
      }
      if (this.code instanceof HTMLElement) this.light(this.code);
    }

    /** @param {HTMLElement} code */
    light(code) {
      const lines = /** @type {HTMLElement[]} */ (Array.from(code.children));
      const lit = (this.frame.dataset.lit || "").split(" ").filter(Boolean).map(Number);
      for (const line of lines) line.removeAttribute("aria-current");
      for (const at of lit) lines[at].setAttribute("aria-current", "step");

      // The file's name stays at the top, over the lines. They scroll only near an edge.
      const first = lines[lit.length > 0 ? lit[0] : Number(code.dataset.entry)];
      const last = lines[lit[lit.length - 1]] || first;
      const top = first.offsetTop - lines[0].offsetHeight;
      const slack = code.clientHeight - (last.offsetTop + last.offsetHeight - top);
      if (lit.length === 0) {
        code.scrollTop = top;
      } else if (Math.abs(top - slack / 2 - code.scrollTop) > slack / 3) {
        code.scrollTop = top - Math.max(0, slack / 2);
      }
    }

    // Shares the room out once for all the frames, so that nothing jumps between steps.
    fit() {
      this.reserveRoomFor(".stepper-caption");
      this.root.style.setProperty("--variables-height", this.reserveRoomFor(".stepper-variables"));
      for (const cramped of [false, true]) {
        this.root.toggleAttribute("data-cramped", cramped);
        this.arrangeDrawing();
        if (this.usualScale >= LEGIBLE_SCALE) break;
      }
    }

    arrangeDrawing() {
      const largest = parseFloat(getComputedStyle(this.root).fontSize) / 12.5;
      const { style } = this.drawing;
      style.setProperty("--wanted", "100vh");
      const room = this.drawing.getBoundingClientRect();
      const [best] = ["row", "tiers", "column"].map((layout) => {
        const sizes = this.frames.map((frame) => sizeOf(frame.content, layout));
        const scales = sizes.map((size) => scaleInto(size, room)).sort((a, b) => a - b);
        // The few largest frames shrink alone.
        const scale = Math.min(largest, scales[Math.floor(scales.length / 4)]);
        const height = Math.max(...sizes.map((size) => size.height)) * scale;
        // A column leaves less of the listing in view.
        const bias = layout !== "column" && scale >= LEGIBLE_SCALE ? 1.2 : 1;
        return { layout, scale, height, merit: bias * scale };
      }).sort((one, other) => other.merit - one.merit);
      this.usualScale = best.scale;
      this.drawing.dataset.layout = best.layout;
      style.setProperty("--wanted", `${best.height}px`);
    }

    /**
     * @param {string} selector
     * @returns {string} The height that it takes.
     */
    reserveRoomFor(selector) {
      const place = this.root.querySelector(selector);
      if (!(place instanceof HTMLElement)) return "";
      const texts = this.frames.map((frame) => frame.content.querySelector(selector)?.innerHTML);
      const longest = texts.map(String).sort((a, b) => b.length - a.length).slice(0, 20);
      place.style.height = "";
      place.style.height = `${Math.max(...longest.map((text) => {
        place.innerHTML = text;
        return place.scrollHeight + 1;
      }))}px`;
      return place.style.height;
    }
  }

  /**
   * On a narrow screen, these choose the approach that is in view.
   * @param {HTMLElement} holder
   * @param {Side[]} sides
   */
  function addTabs(holder, sides) {
    /** @param {number} chosen */
    const choose = (chosen) => sides.forEach((side, at) => {
      side.root.toggleAttribute("data-behind", at !== chosen);
      holder.children[at].setAttribute("aria-pressed", String(at === chosen));
    });
    holder.append(...sides.map((side, at) => Object.assign(document.createElement("button"), {
      textContent: find(side.root, "header b").textContent,
      onclick: () => choose(at),
    })));
    choose(0);
  }

  /**
   * The stepper covers the page that it is in, so the theme and the step stay. Back uncovers it.
   * @param {HTMLElement} stepper
   * @param {number} number Among the page's steppers.
   */
  function offerToFillTheWindow(stepper, number) {
    const link = stepper.nextElementSibling?.querySelector(".stepper-links a");
    if (!link) return;
    const filling = () => history.state?.filledStepper === number;
    let leaving = false;  // Going back takes a moment, and a second time would leave the page.
    const follow = () => {
      leaving = false;
      if (stepper.classList.contains("stepper-filling") === filling()) return;
      stepper.classList.toggle("stepper-filling");
      stepper.focus();
    };
    link.addEventListener("click", (event) => {
      event.preventDefault();
      history.pushState({ filledStepper: number }, "");
      follow();
    });
    const leave = () => {
      if (!filling() || leaving) return;
      leaving = true;
      history.back();
    };
    find(stepper, "[data-action=leave]").addEventListener("click", leave);
    stepper.addEventListener("keydown", (event) => event.key === "Escape" && leave());
    window.addEventListener("popstate", follow);
    follow();
  }

  /**
   * @param {HTMLElement} stepper
   * @param {HTMLElement} keyboard Where to listen for keys.
   */
  function start(stepper, keyboard) {
    const sides = Array.from(stepper.querySelectorAll("section"), (root) => new Side(root));
    const last = Math.max(...sides.map((side) => side.frames.length)) - 1;
    const slider = /** @type {HTMLInputElement} */ (find(stepper, "input"));
    const back = find(stepper, "[data-action=back]");
    const play = find(stepper, "[data-action=play]");
    const next = find(stepper, "[data-action=next]");
    const conclusion = find(stepper, ".stepper-conclusion");
    let step = 0;
    let timer = 0;

    /** @param {number} wanted */
    function show(wanted) {
      step = Math.max(0, Math.min(wanted, last));
      conclusion.hidden = step < last;
      for (const side of sides) side.show(step, conclusion);
      slider.value = String(step + 1);
      find(stepper, "output").textContent = `Step ${step + 1} of ${last + 1}`;
      back.setAttribute("aria-disabled", String(step === 0));
      next.setAttribute("aria-disabled", String(step === last));
      if (step === last) pause();
    }

    function pause() {
      window.clearInterval(timer);
      timer = 0;
      play.textContent = "Play";
    }

    /** @param {number} wanted */
    function go(wanted) {
      pause();
      show(wanted);
    }

    function togglePlay() {
      if (timer !== 0) {
        pause();
        return;
      }
      timer = window.setInterval(() => show(step + 1), PLAY_MILLISECONDS);
      play.textContent = "Pause";
      show(step === last ? 0 : step + 1);
    }

    // A presenter's remote sends Page Up and Page Down.
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: () => go(step - 1),
      ArrowRight: () => go(step + 1),
      PageUp: () => go(step - 1),
      PageDown: () => go(step + 1),
      Home: () => go(0),
      End: () => go(last),
      " ": togglePlay,
    };
    keyboard.addEventListener("keydown", (event) => {
      const action = keys[event.key];
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    });
    // Space plays even on a button, which Firefox presses when the key comes up. Enter presses it.
    keyboard.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
    back.addEventListener("click", () => go(step - 1));
    next.addEventListener("click", () => go(step + 1));
    play.addEventListener("click", togglePlay);
    slider.addEventListener("input", () => go(Number(slider.value) - 1));
    slider.max = String(last + 1);
    if (sides.length > 1) addTabs(find(stepper, ".stepper-tabs"), sides);
    const fit = () => {
      for (const side of sides) side.fit();
      show(step);
    };
    const resizes = new ResizeObserver(fit);
    for (const side of sides) resizes.observe(side.root);
    fit();
  }

  const page = document.documentElement;
  const alone = page.classList.contains("stepper-page");
  if (alone) {
    const dark = window.matchMedia("(prefers-color-scheme: dark)");
    const follow = () => page.classList.toggle("stepper-dark", dark.matches);
    dark.addEventListener("change", follow);
    follow();
  }
  document.querySelectorAll(".stepper").forEach((stepper, number) => {
    if (!(stepper instanceof HTMLElement)) return;
    offerToFillTheWindow(stepper, number);
    start(stepper, alone ? page : stepper);
  });
})();
