// A tab with a person's verbs, for pages that change by themselves.
"use strict";

const assert = require("assert").strict;
const fs = require("fs");
const path = require("path");
const { Tab } = require("../../../plots/pages/browser_test/chromium.js");
const { sleep } = require("../load/server.js");

const PROJECTOR = { name: "projector", width: 1280, height: 720, scheme: "light" };
const PHONE = { name: "phone", width: 390, height: 664, scheme: "dark" };
const PATIENCE_MILLISECONDS = 180000;
const MAX_AIMS = 5;
/** @type {Record<string, number | undefined>} */
const KEY_CODES = { Backspace: 8, Tab: 9, Enter: 13, Escape: 27, " ": 32, End: 35, Home: 36 };

class Person extends Tab {
  /**
   * @param {string} profile An empty folder.
   * @param {string} [screenshots] A folder for them.
   */
  constructor(profile, screenshots) {
    super(profile);
    this.screenshots = screenshots;
  }

  async start() {
    await super.start();
    await this.show(PROJECTOR);
    await this.call("Page.addScriptToEvaluateOnNewDocument", { source:
      "confirm = () => true; prompt = () => 'student-renamed'; alert = console.error;" });
  }

  /**
   * @template {unknown[]} Arguments
   * @param {string} what
   * @param {(...values: Arguments) => boolean} done Runs in the page.
   * @param {Arguments} values
   */
  async until(what, done, ...values) {
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    // It fails while one page gives way to the next.
    while (!await this.run(done, ...values).catch(() => false)) {
      assert.ok(Date.now() < deadline, `waited in vain for ${what}`);
      await sleep(100);
    }
  }

  /**
   * Waits until an element that is not hidden holds this text. A frame stands for its stepper.
   * @param {string} selector
   * @param {string} text
   */
  sees(selector, text) {
    return this.until(`"${text}" in ${selector}`, (where, wanted) => {
      const found = /** @type {any} */ (document.querySelector(where));
      const typed = found.matches("input, textarea");
      const holder = found.matches("iframe") ?
        found.contentDocument.querySelector(".stepper") : found;
      const shown = typed ? found.value : holder.textContent;
      const hidden = found.closest("[hidden]") || getComputedStyle(found).visibility === "hidden";
      return !hidden && shown.includes(wanted);
    }, selector, text);
  }

  /**
   * A verdict or a curve may move the page between aiming and pressing. A click that lands on
   * something else is swallowed, and made again.
   * @param {string} selector
   */
  async click(selector) {
    for (let aims = 0; aims < MAX_AIMS; ++aims) {
      await this.run((wanted) => {
        document.body.dataset.unclicked = "";
        addEventListener("click", (event) => {
          if (document.querySelector(wanted)?.contains(/** @type {Node} */ (event.target))) {
            delete document.body.dataset.unclicked;
          } else {
            event.preventDefault();
            event.stopImmediatePropagation();
          }
        }, { capture: true, once: true });
      }, selector);
      await super.click(selector);
      // It fails if the click has led to another page.
      if (!await this.run(() => "unclicked" in document.body.dataset).catch(() => false)) return;
    }
    assert.fail(`${selector} is covered, or disabled`);
  }

  /**
   * @param {string} selector
   * @param {string} file Where the click should put it.
   * @returns {Promise<string>} Its text.
   */
  async download(selector, file) {
    await this.call("Page.setDownloadBehavior",
      { behavior: "allow", downloadPath: path.dirname(file) });
    await this.click(selector);
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    // An empty file may hold the name until the whole one takes its place.
    while (!fs.existsSync(file) || fs.statSync(file).size === 0) {
      assert.ok(Date.now() < deadline, `waited in vain for ${file}`);
      await sleep(100);
    }
    return fs.readFileSync(file, "utf8");
  }

  /**
   * Keys with their codes, by which the editor knows them.
   * @param {string[]} chords Such as "x", "Tab" or "Control+z".
   */
  async strike(...chords) {
    for (const chord of chords) {
      const [, held = "", key] = /^(?:(Control|Shift)\+)?(.+)$/.exec(chord) || [];
      const letter = /^[a-z]$/i.test(key) ? key.toUpperCase().charCodeAt(0) : 0;
      const event = { key, modifiers: { Control: 2, Shift: 8 }[held] || 0,
        windowsVirtualKeyCode: KEY_CODES[key] || letter };
      const text = key === "Enter" ? "\r" : key.length === 1 && held !== "Control" ? key : "";
      await this.call("Input.dispatchKeyEvent", { type: "keyDown", text, ...event });
      await this.call("Input.dispatchKeyEvent", { type: "keyUp", ...event });
    }
  }

  /** @param {Record<string, string>} fields By selector. */
  async fill(fields) {
    for (const [selector, text] of Object.entries(fields)) {
      if (selector === "#source") {
        await this.click(".CodeMirror");
        await this.strike("Control+a");
      } else {
        await this.click(selector);
        await this.run(() => document.execCommand("selectAll"));
      }
      await this.call("Input.insertText", { text });
    }
  }

  /**
   * @param {string} selector
   * @param {string} value
   */
  choose(selector, value) {
    return this.run((where, wanted) => {
      const menu = /** @type {HTMLSelectElement} */ (document.querySelector(where));
      menu.value = wanted;
      if (menu.value !== wanted) throw new Error(`${where} does not offer ${wanted}`);
      menu.dispatchEvent(new Event("change"));
    }, selector, value);
  }

  /**
   * @param {string} selector
   * @param {string} file
   */
  async upload(selector, file) {
    const expression = `document.querySelector(${JSON.stringify(selector)})`;
    const { result } = await this.call("Runtime.evaluate", { expression });
    await this.call("DOM.setFileInputFiles", { files: [file], objectId: result.objectId });
  }

  async reload() {
    await Promise.all([this.waitFor("Page.loadEventFired"), this.call("Page.reload")]);
  }

  /**
   * The page must fit the width of each screen.
   * @param {string} name
   */
  async look(name) {
    for (const screen of [PHONE, PROJECTOR]) {
      await this.show(screen);
      await this.until(`${name} to fit the ${screen.name}`,
        () => document.documentElement.scrollWidth <= innerWidth);
      if (!this.screenshots) continue;
      await sleep(2500);
      const file = path.join(this.screenshots, `${name}-${screen.name}.png`);
      fs.writeFileSync(file, await this.screenshot(), "base64");
    }
  }

  /**
   * Since the last call: errors in the console, but for the server's refusals, and requests to
   * anywhere else.
   * @param {string} origin
   */
  takeFaults(origin) {
    return [...this.errors.splice(0).filter((error) => !/status of 40[013] /.test(error)),
      ...this.requests.splice(0)
        .filter((url) => !url.includes(origin) && !url.startsWith("data:"))];
  }
}

module.exports = { Person };
