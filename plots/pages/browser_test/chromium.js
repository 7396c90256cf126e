// One tab of headless Chromium, driven by the DevTools protocol over a pair of pipes.
"use strict";

const { spawn } = require("child_process");
const fs = require("fs");
const path = require("path");
const { pathToFileURL } = require("url");

const PATIENCE_MILLISECONDS = 60000;
const program = process.argv[2];

/** @typedef {{resolve: (result: any) => void, reject: (error: Error) => void}} Waiter */

class Tab {
  /** @param {string} profile An empty folder. */
  constructor(profile) {
    const flags = [
      "--headless", "--remote-debugging-pipe", `--user-data-dir=${profile}`, "--no-first-run",
      "--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync",
      "--disable-component-update", "--hide-scrollbars",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ];
    // Chromium's sandbox refuses to start as root.
    if (process.getuid() === 0) flags.push("--no-sandbox");
    this.browser = spawn(process.env.CHROMIUM || "chromium", flags,
      { detached: true, stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
    /** @type {Map<number | string, Waiter>} By the number of a call, or the name of an event. */
    this.waiters = new Map();
    this.calls = 0;
    /** @type {string | undefined} */
    this.session = undefined;
    /** @type {string[]} */
    this.errors = [];
    /** @type {string[]} */
    this.requests = [];

    this.closed = new Promise((resolve) => this.browser.on("close", resolve));
    const fail = (/** @type {unknown} */ cause) => this.waiters.forEach((waiter) =>
      waiter.reject(new Error(`Chromium stopped (${cause}); CHROMIUM can name the program`)));
    this.browser.on("error", fail).on("exit", fail);
    for (const pipe of this.browser.stdio.slice(3)) pipe.on("error", fail);
    let unread = "";
    this.browser.stdio[4].setEncoding("utf8").on("data", (/** @type {string} */ text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop() || "";
      for (const message of messages) this.receive(JSON.parse(message));
    });
  }

  async start() {
    const { targetId } = await this.call("Target.createTarget", { url: "about:blank" });
    const attached = await this.call("Target.attachToTarget", { targetId, flatten: true });
    this.session = attached.sessionId;
    for (const domain of ["Page", "Runtime", "Log", "Network"]) await this.call(`${domain}.enable`);
  }

  async close() {
    this.browser.kill();
    await this.closed;
    try {
      // Its helpers, in its own process group, would go on writing in the profile for a moment.
      process.kill(-this.browser.pid, "SIGKILL");
    } catch (none) {
      // They have all gone.
    }
  }

  /** @param {{id?: number, method: string, params: any, result: any, error: any}} message */
  receive({ id, method, params, result, error }) {
    if (method === "Network.requestWillBeSent") this.requests.push(params.request.url);
    if (method === "Runtime.exceptionThrown") this.errors.push(JSON.stringify(params));
    if (method === "Runtime.consoleAPICalled" && params.type === "error") {
      this.errors.push(JSON.stringify(params.args));
    }
    if (method === "Log.entryAdded" && params.entry.level === "error") {
      this.errors.push(`${params.entry.text} ${params.entry.url}`);
    }
    const waiter = this.waiters.get(id || method);
    if (waiter && error) waiter.reject(new Error(error.message));
    if (waiter && !error) waiter.resolve(result);
  }

  /**
   * @param {number | string} key
   * @returns {Promise<any>}
   */
  waitFor(key) {
    let timer = 0;
    return new Promise((resolve, reject) => {
      this.waiters.set(key, { resolve, reject });
      const giveUp = () => reject(new Error(`Chromium never answered ${key}`));
      timer = setTimeout(giveUp, PATIENCE_MILLISECONDS);
    }).finally(() => {
      clearTimeout(timer);
      this.waiters.delete(key);
    });
  }

  /** @param {string} method */
  call(method, params = {}) {
    const id = ++this.calls;
    const message = JSON.stringify({ id, method, params, sessionId: this.session });
    this.browser.stdio[3].write(`${message}\0`);
    return this.waitFor(id);
  }

  /** @param {string} file */
  open(file) {
    return this.visit(pathToFileURL(file).href);
  }

  /** @param {string} url */
  async visit(url) {
    await Promise.all([this.waitFor("Page.loadEventFired"), this.call("Page.navigate", { url })]);
  }

  /** As the browser's button: a script that left the page would race with its own reply. */
  async back() {
    const { currentIndex, entries } = await this.call("Page.getNavigationHistory");
    await this.call("Page.navigateToHistoryEntry", { entryId: entries[currentIndex - 1].id });
  }

  /**
   * Runs a function in the page, so it can use nothing from round it.
   * @template {unknown[]} Arguments
   * @template Result
   * @param {(...values: Arguments) => Result} action
   * @param {Arguments} values
   * @returns {Promise<Awaited<Result>>}
   */
  async run(action, ...values) {
    const { result, exceptionDetails } = await this.call("Runtime.evaluate", {
      expression: `(${action})(...${JSON.stringify(values)})`,
      returnByValue: true,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  /** @param {string} selector */
  text(selector) {
    return this.run((wanted) => Array.from(
      document.querySelectorAll(wanted), (found) => found.textContent).join("|"), selector);
  }

  /**
   * Brings an element into view, and returns its middle.
   * @param {string} selector
   */
  placeOf(selector) {
    return this.run((wanted) => {
      const element = document.querySelector(wanted);
      if (!element) throw new Error(`the page has no ${wanted}`);
      element.scrollIntoView({ block: "center" });
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, selector);
  }

  /**
   * With the mouse, so that a hidden or covered element fails.
   * @param {string} selector
   */
  async click(selector) {
    await this.clickAt(await this.placeOf(selector), 1);
  }

  /**
   * @param {{x: number, y: number}} place
   * @param {number} clickCount 2 for the second of a double click.
   */
  async clickAt(place, clickCount) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await this.call("Input.dispatchMouseEvent", { type, button: "left", clickCount, ...place });
    }
  }

  /** @param {string} key */
  async press(key) {
    const text = key === "Enter" ? "\r" : undefined;
    await this.call("Input.dispatchKeyEvent", { type: "keyDown", key, text });
    await this.call("Input.dispatchKeyEvent", { type: "keyUp", key });
  }

  /** @param {{width: number, height: number, scheme: string}} screen */
  async show({ width, height, scheme }) {
    await this.call("Emulation.setDeviceMetricsOverride",
      { width, height, deviceScaleFactor: 1, mobile: false });
    await this.call("Emulation.setEmulatedMedia",
      { features: [{ name: "prefers-color-scheme", value: scheme }] });
  }

  /** @returns {Promise<string>} The whole page as a PNG, in base 64. */
  async screenshot() {
    const { cssContentSize } = await this.call("Page.getLayoutMetrics");
    const clip = { ...cssContentSize, scale: 1 };
    return (await this.call("Page.captureScreenshot", { captureBeyondViewport: true, clip })).data;
  }
}

/**
 * Runs a test's checks in a new tab, then removes `scratch`. A failure sets the exit status.
 * @param {string} scratch
 * @param {(tab: Tab) => Promise<void>} checks
 */
async function runChecks(scratch, checks) {
  const tab = new Tab(path.join(scratch, "profile"));
  try {
    if (!program) throw new Error("name the program, such as build/digitlab");
    await tab.start();
    await checks(tab);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  } finally {
    await tab.close();
    fs.rmSync(scratch, { recursive: true, maxRetries: 5 });
  }
}

/**
 * Gives up after half a minute, for the caller's own check to fail.
 * @param {() => boolean | Promise<boolean>} done
 */
async function waitUntil(done) {
  for (let tries = 0; tries < 600 && !await done(); ++tries) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

module.exports = { Tab, runChecks, waitUntil };
