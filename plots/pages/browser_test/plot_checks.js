// The plots, on a phone and on a projector.
"use strict";

const assert = require("assert").strict;
const fs = require("fs");
const path = require("path");

/** @typedef {import("./chromium.js").Tab} Tab */

const PHONE = { width: 390, height: 664, scheme: "light" };

/**
 * Opens each page that has plots.
 * @param {Tab} tab
 * @param {string[]} pages
 */
async function* plotsIn(tab, pages) {
  for (const page of pages) {
    await tab.open(page);
    yield* await tab.run(() => Array.from(document.images)
      .filter(({ src }) => /figures\/[^/]+$/.test(src)).map((image) => {
        const frame = /** @type {Element} */ (image.closest(".picture-link"));
        const { width } = image.getBoundingClientRect();
        frame.scrollLeft = frame.scrollWidth;
        const { right } = image.getBoundingClientRect();
        const [name, shown] = [image.src, image.currentSrc].map((url) => url.replace(/.*\//, ""));
        return { name, shown, width, right, page: document.documentElement.scrollWidth };
      }));
  }
}

/**
 * Runs in the page. Draws a plot as wide as the window, and reads it.
 * @param {string} svg
 */
function readPlot(svg) {
  document.body.style.margin = "0";
  document.body.innerHTML = svg;
  const edge = /** @type {Element} */ (document.querySelector("svg")).getBoundingClientRect();
  const texts = Array.from(document.querySelectorAll("text"))
    .filter((text) => text.textContent?.trim());
  const boxes = texts.map((text) => text.getBoundingClientRect());
  const faults = texts.flatMap((text, at) => {
    const { left, right, top, bottom } = boxes[at];
    const { a, b } = /** @type {DOMMatrix} */ (text.getScreenCTM());
    const span = Array.from(text.children).find((each) => each.textContent?.trim());
    const { fontSize } = getComputedStyle(span || text);
    const covers = (/** @type {DOMRect} */ other) => other.left < right && left < other.right &&
      other.top + 4 < bottom && top + 4 < other.bottom;
    return [parseFloat(fontSize) * Math.hypot(a, b) < 11 && "too small",
      (left < 0 || right > edge.right || bottom > edge.bottom) && "cut off",
      boxes.slice(at + 1).some(covers) && "overprinted",
    ].filter(Boolean).map((fault) => `${fault}: ${text.textContent?.trim()}`);
  });
  return { faults, words: texts.map((text) => text.textContent).join("").replace(/\s/g, "") };
}

/**
 * @param {Tab} tab
 * @param {string} site
 * @param {string[]} allPages
 */
async function checkPlots(tab, site, allPages) {
  const SMALLEST_LABEL = 15 / 1280;  // As a share of a wide plot's width.
  const read = (/** @type {string} */ name) =>
    fs.readFileSync(path.join(site, "figures", name), "utf8");
  const showing = (/** @type {RegExp} */ plot) =>
    allPages.filter((page) => plot.test(fs.readFileSync(page, "utf8")));
  /** @type {Map<string, string[]>} The names of each line plot's curves, by the file shown. */
  const linePlots = new Map();
  await tab.show(PHONE);
  for await (const plot of plotsIn(tab, showing(/src="[./]*figures\/[^/"]+"/))) {
    assert.equal(plot.page, PHONE.width, "the text stays within the screen");
    assert.ok(plot.right <= PHONE.width, "its far edge can be reached");
    const script = read(plot.name.replace(".svg", ".gp"));
    const names = Array.from(script.matchAll(/title name\('([^']+)'/g), ([, name]) => name);
    if (names.length === 0) {
      assert.ok(plot.width * SMALLEST_LABEL >= 11, "its labels can be read");
    } else {
      assert.equal(Math.round(plot.width), PHONE.width, `${plot.name} needs no swipe`);
      linePlots.set(plot.shown, names);
    }
  }
  assert.ok(linePlots.size >= 6);
  await tab.visit("about:blank");
  for (const [file, names] of linePlots) {
    const { faults, words } = await tab.run(readPlot, read(file));
    assert.deepEqual(faults, [], file);
    for (const name of names) assert.ok(words.includes(name.replace(/\s/g, "")), name);
  }

  // Its name ends as those of the step pictures do that sit two to a line.
  await tab.show({ width: 1280, height: 720, scheme: "light" });
  const pages = showing(/figures\/guessing-small\.svg/);
  assert.ok(pages.length > 0);
  for await (const { name, shown, width } of plotsIn(tab, pages)) {
    assert.ok(shown === name && width * SMALLEST_LABEL >= 11, `${name} has the page's width`);
  }
}

module.exports = { checkPlots };
