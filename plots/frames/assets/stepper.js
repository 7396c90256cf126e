// Steps through frames that digitlab has already drawn, one <template> each.
(function () {
  "use strict";

  const PLAY_MILLISECONDS = 1200;

  /**
   * @param {Element} root
   * @param {string} selector
   */
  function find(root, selector) {
    const element = root.querySelector(selector);
    if (!(element instanceof HTMLElement)) throw new Error(`the stepper has no ${selector}`);
    return element;
  }

  /**
   * @param {HTMLElement} stepper
   * @param {HTMLElement} keyboard Where to listen for keys.
   */
  function start(stepper, keyboard) {
    const sides = Array.from(stepper.querySelectorAll(".stepper-side"), (side) => ({
      view: find(side, ".stepper-view"),
      frames: side.querySelectorAll("template"),
    }));
    const last = Math.max(...sides.map((side) => side.frames.length)) - 1;
    const slider = /** @type {HTMLInputElement} */ (find(stepper, "input"));
    const back = find(stepper, "[data-action=back]");
    const play = find(stepper, "[data-action=play]");
    const next = find(stepper, "[data-action=next]");
    let step = 0;
    let timer = 0;

    /** @param {number} wanted */
    function show(wanted) {
      step = Math.max(0, Math.min(wanted, last));
      for (const { view, frames } of sides) {
        view.replaceChildren(frames[Math.min(step, frames.length - 1)].content.cloneNode(true));
        // Never shrink, so that the page below stays still.
        view.style.minHeight = `${view.offsetHeight}px`;
      }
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
      const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
      if (!action || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    });
    back.addEventListener("click", () => go(step - 1));
    next.addEventListener("click", () => go(step + 1));
    play.addEventListener("click", togglePlay);
    slider.addEventListener("input", () => go(Number(slider.value) - 1));
    window.addEventListener("resize", () => {
      for (const { view } of sides) view.style.minHeight = "";
    });
    slider.max = String(last + 1);
    show(0);
  }

  const page = document.documentElement;
  const alone = page.classList.contains("stepper-page");
  if (alone) {
    const dark = window.matchMedia("(prefers-color-scheme: dark)");
    const follow = () => page.classList.toggle("stepper-dark", dark.matches);
    dark.addEventListener("change", follow);
    follow();
  }
  for (const stepper of document.querySelectorAll(".stepper")) {
    if (stepper instanceof HTMLElement) start(stepper, alone ? page : stepper);
  }
})();
