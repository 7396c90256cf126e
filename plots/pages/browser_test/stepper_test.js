// Uses the steppers and the game as a class does: on a projector and on a phone.
//
//     node plots/pages/browser_test/stepper_test.js build/digitlab
"use strict";

const assert = require("assert").strict;
const { execFileSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { runChecks } = require("./chromium.js");
const { checkGame } = require("./game_checks.js");
const { faultsOfEveryStep } = require("./step_faults.js");

/** @typedef {import("./chromium.js").Tab} Tab */

const PROJECTOR = { width: 1280, height: 720, scheme: "light", leastType: 11 };
const PHONE = { width: 390, height: 664, scheme: "light", leastType: 9 };
const TURNED_PHONE = { width: 844, height: 390, scheme: "light", leastType: 9 };
const LIT = ".stepper-code [aria-current]";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "digitlab stepper "));

/**
 * @param {string[]} words
 * @returns {string}
 */
function digitlab(...words) {
  return execFileSync(path.resolve(process.argv[2]), words,
    { cwd: scratch, encoding: "utf8", stdio: "pipe" });
}

/**
 * @param {Tab} tab
 * @param {string[]} words
 */
function explain(tab, ...words) {
  digitlab("explain", ...words, "--html", "steps.html");
  return tab.open(path.join(scratch, "steps.html"));
}

/**
 * @param {Tab} tab
 * @param {string} what
 */
async function checkEveryStep(tab, what, screens = [PHONE, PROJECTOR]) {
  for (const screen of screens) {
    await tab.show(screen);
    assert.deepEqual(await tab.run(faultsOfEveryStep, screen.leastType), [],
      `${what}, ${screen.width} px wide`);
  }
}

/** @param {Tab} tab */
async function checkEveryApproach(tab) {
  /** @type {{problem: string, approach: string}[]} */
  const catalog = JSON.parse(digitlab("list", "--json"));
  for (const problem of new Set(catalog.map((line) => line.problem))) {
    const names = catalog.filter((line) => line.problem === problem).map((line) => line.approach);
    while (names.length > 0) {
      const pair = names.splice(0, 2).join();
      await explain(tab, problem, "--approach", pair);
      await checkEveryStep(tab, pair);
    }
  }
}

/** @param {Tab} tab */
async function checkATurnedPhone(tab) {
  await explain(tab, "bosumflat", "--approach", "pairs,sort-fenwick");
  await checkEveryStep(tab, "on its side", [TURNED_PHONE]);
}

/** @param {Tab} tab */
async function checkTies(tab) {
  const ties = [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2].map((at) => [55555555, 55565556, 99999999][at]);
  fs.writeFileSync(path.join(scratch, "ties.in"), `12 ${ties.join(" ")}`);
  await explain(tab, "bosumflat", "ties.in", "--approach", "merge-count");
  await checkEveryStep(tab, "ties", [{ ...PROJECTOR, leastType: 0 }]);
}

/** @param {Tab} tab */
async function checkCodeAndKeys(tab) {
  await explain(tab, "digit-removal", "--approach", "string");
  assert.equal((await tab.text(LIT)).trim(), "std::string digits = std::to_string(numbers[i]);");
  assert.equal(await tab.text(".stepper-variables span"), 'i = 0|digits = "95020"');
  assert.doesNotMatch(await tab.text(".stepper-code"), /TRACE/);
  await tab.click("[data-action=next]");
  assert.equal((await tab.text(LIT)).trim(), "const std::size_t place = i % digits.size();");
  for (const label of ["Pause", "Play"]) {
    await tab.call("Input.dispatchKeyEvent", { type: "keyDown", key: " ", text: " " });
    await tab.call("Input.dispatchKeyEvent", { type: "keyUp", key: " " });
    assert.equal(await tab.text("[data-action=play]"), label, "Space, after Next");
  }

  await explain(tab, "guessing", "--secret", "72514", "--approach", "blocks");
  await tab.press("ArrowRight");
  assert.match(await tab.text(".stepper-caption"), /probes positions 1, 2 and 3 with/);
  assert.throws(() => digitlab("explain", "guessing", "--secret", ""), { status: 2 });
}

/** @param {Tab} tab */
async function checkOwnFile(tab) {
  fs.writeFileSync(path.join(scratch, "twice.h"),
    'inline int Twice(int n) {\n  n *= 2;\n  TRACE("doubled", n);\n  return n;\n}\n');
  fs.writeFileSync(path.join(scratch, "mine.cc"), `#include "twice.h"
    Numbers solve(const Numbers& numbers) {
      std::string tag = "</code><img src=x>";
      TRACE("tagged", tag, numbers.size());
      return Numbers(Twice(2));
    }`);
  await explain(tab, "digit-removal", "--approach", "mine.cc");
  assert.equal(await tab.text(".stepper-code > b"), "mine.cc|twice.h");
  assert.equal((await tab.text(LIT)).trim(), 'std::string tag = "</code><img src=x>";');
  assert.equal(await tab.text(".stepper-variables span"),
    'tag = "</code><img src=x>"|numbers.size() = 4');
  await tab.press("ArrowRight");
  assert.equal((await tab.text(LIT)).trim(), "n *= 2;");
  assert.equal(await tab.text(".stepper-variables span"), "n = 4");
}

/**
 * @param {Tab} tab
 * @param {string} site
 */
async function checkInTheSite(tab, site) {
  await tab.open(path.join(site, "bosumflat/fenwick.html"));
  await checkEveryStep(tab, "in the site");

  const look = () => tab.run(() => {
    const stepper = /** @type {HTMLElement} */ (document.querySelector(".stepper"));
    const paper = getComputedStyle(stepper).backgroundColor;
    return { paper, step: stepper.querySelector("output")?.value, width: stepper.offsetWidth };
  });
  const light = await look();
  await tab.click(".md-header__option label:not([hidden])");
  const dark = await look();
  assert.notEqual(dark.paper, light.paper);
  const waysBack = [() => tab.click("[data-action=leave]"), () => tab.press("Escape"),
    () => tab.back()];
  for (const leave of waysBack) {
    await tab.click(".stepper-links a");
    assert.deepEqual(await look(), { ...dark, width: PROJECTOR.width });
    await Promise.all([tab.waitFor("Page.navigatedWithinDocument"), leave()]);
    await tab.run(() => new Promise(requestAnimationFrame));
    assert.deepEqual(await look(), dark);
  }
}

/**
 * The second click finds the page again, with Search where the button was.
 * @param {Tab} tab
 */
async function checkReturningTwice(tab) {
  const LEAVE = "[data-action=leave]";
  /** @param {() => Promise<unknown>} first */
  const leave = async (first) => {
    await tab.run(() => document.querySelector(".stepper-links a")
      ?.dispatchEvent(new Event("click")));
    await Promise.all([tab.waitFor("Page.navigatedWithinDocument"), first()]);
    await tab.run(() => new Promise(requestAnimationFrame));
  };
  let place = { x: 0, y: 0 };
  await leave(async () => {
    place = await tab.placeOf(LEAVE);
    await tab.clickAt(place, 1);
  });
  await tab.clickAt(place, 2);
  assert.equal(await tab.text(".search-box[open], .stepper-filling"), "");
  await tab.clickAt(place, 1);
  assert.notEqual(await tab.text(".search-box[open]"), "", "a click of its own still counts");
  await tab.click(".search-box button");

  // Both clicks may come before the page does.
  const address = await tab.run(() => location.href);
  await leave(() => tab.run((button) => {
    for (let click = 0; click < 2; ++click) {
      document.querySelector(button)?.dispatchEvent(new Event("click"));
    }
  }, LEAVE));
  await new Promise((resolve) => setTimeout(resolve, 200));
  assert.equal(await tab.run(() => location.href), address);
}

runChecks(scratch, async (tab) => {
  await checkEveryApproach(tab);
  await checkATurnedPhone(tab);
  await checkTies(tab);
  await checkCodeAndKeys(tab);
  await checkOwnFile(tab);
  const site = path.join(scratch, "site");
  digitlab("report", "--no-measure", "--out", site);
  await checkInTheSite(tab, site);
  await checkReturningTwice(tab);
  await checkGame(tab, site);
  assert.deepEqual(tab.errors, []);
  console.log("ok: every step of every approach, the line of code, the keys, and the game");
});
