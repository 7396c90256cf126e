// The pages, and above all the worksheets and keys, as a printer gets them.
"use strict";

const assert = require("assert").strict;
const fs = require("fs");
const path = require("path");

const PAPERS = { A4: [8.27, 11.69], Letter: [8.5, 11] };  // In inches.
// Within the margins of the narrower and of the shorter, in CSS pixels.
const PRINTABLE = { width: 672, height: 950 };

/**
 * Runs in the page.
 * @param {number} sheetHeight
 */
function printFaults(sheetHeight) {
  const faults = [];
  const all = (/** @type {string} */ selector) =>
    Array.from(document.querySelectorAll(`article ${selector}`));
  for (const element of all(":is(h1, p, th, td, code, pre code span)")) {
    const { color } = getComputedStyle(element);
    const { right } = element.getBoundingClientRect();
    if (color !== "rgb(0, 0, 0)") faults.push(`${color}: ${element.textContent}`);
    if (right > innerWidth) faults.push(`cut off: ${element.textContent}`);
  }
  for (const cell of all("td")) {
    const { borderLeftWidth, borderBottomWidth } = getComputedStyle(cell);
    if ([borderLeftWidth, borderBottomWidth].includes("0px")) faults.push("a cell is not ruled");
    if (!cell.textContent && cell.clientHeight < 30) faults.push("a cell is too low to write in");
  }
  for (const question of all(".question")) {
    if (getComputedStyle(question).breakInside !== "avoid" || question.clientHeight > sheetHeight) {
      faults.push(`it may be split: ${question.textContent}`);
    }
  }
  if (all(".question").length < 6) faults.push("the questions were not found");
  return faults;
}

/**
 * @param {import("./chromium.js").Tab} tab
 * @param {string} site
 */
async function checkPaper(tab, site) {
  const lessons = path.join(site, "lessons");
  const names = fs.readdirSync(lessons).filter((/** @type {string} */ name) =>
    /-(worksheet|key)\.html$/.test(name));
  assert.ok(names.length >= 6);
  for (const name of names) {
    await tab.open(path.join(lessons, name));
    await tab.call("Emulation.setDeviceMetricsOverride",
      { ...PRINTABLE, deviceScaleFactor: 1, mobile: false });
    await tab.call("Emulation.setEmulatedMedia", { media: "print" });
    for (const theme of ["default", "slate"]) {
      await tab.run((scheme) => {
        document.body.dataset.mdColorScheme = scheme;
        for (const fade of document.getAnimations()) fade.finish();
      }, theme);
      assert.deepEqual(await tab.run(printFaults, PRINTABLE.height), [], `${name}, ${theme}`);
    }
    if (!name.endsWith("-worksheet.html")) continue;
    for (const [paper, [paperWidth, paperHeight]] of Object.entries(PAPERS)) {
      const { data } = await tab.call("Page.printToPDF", { paperWidth, paperHeight });
      const sides = atob(data).split(/\/Type \/Page\b/).length - 1;
      assert.equal(sides, 2, `${name} takes the two sides of one sheet of ${paper}`);
    }
  }
  await tab.call("Emulation.setEmulatedMedia", { media: "" });
}

// Runs in the page.
function inksThatTheThemeChanges() {
  const { classList } = document.documentElement;
  const elements = Array.from(document.querySelectorAll("html, body, article *, .stepper *"));
  const [light, dark] = [false, true].map((on) => {
    if (classList.contains("stepper-page")) classList.toggle("stepper-dark", on);
    else document.body.dataset.mdColorScheme = on ? "slate" : "default";
    for (const fade of document.getAnimations()) fade.finish();
    return elements.map((each) => {
      const { color, backgroundColor, borderColor, fill, stroke, filter } = getComputedStyle(each);
      return [each.tagName, color, backgroundColor, borderColor, fill, stroke, filter].join(" ");
    });
  });
  return dark.filter((ink, at) => ink !== light[at]).slice(0, 5);
}

/**
 * A page prints from the dark theme just as it does from the light one.
 * @param {import("./chromium.js").Tab} tab
 * @param {string} site
 */
async function checkPrintingFromDark(tab, site) {
  const alone = `steppers/${fs.readdirSync(path.join(site, "steppers"))[0]}`;
  await tab.call("Emulation.setEmulatedMedia", { media: "print" });
  for (const page of ["bosumflat/fenwick.html", "guessing/play.html", "judge.html", alone]) {
    await tab.open(path.join(site, page));
    assert.deepEqual(await tab.run(inksThatTheThemeChanges), [], page);
  }
  await tab.call("Emulation.setEmulatedMedia", { media: "" });
}

module.exports = { checkPaper, checkPrintingFromDark };
