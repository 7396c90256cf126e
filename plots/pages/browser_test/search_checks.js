// Search from file://, by keyboard and by touch.
"use strict";

const assert = require("assert").strict;
const path = require("path");

/** @typedef {import("./chromium.js").Tab} Tab */

/**
 * Types into the open box, over what it holds.
 * @param {Tab} tab
 * @param {string} text
 * @returns {Promise<string[]>} The addresses found.
 */
async function search(tab, text) {
  await tab.run(() => document.execCommand("selectAll"));
  await tab.call("Input.insertText", { text });
  return tab.run(async () => {
    while (document.querySelector(".search-box [role=status]")?.textContent === "Loading…") {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return Array.from(document.querySelectorAll(".search-box a"),
      (link) => link.getAttribute("href") || "");
  });
}

/**
 * @param {Tab} tab
 * @param {() => Promise<void>} action
 */
async function addressAfter(tab, action) {
  await Promise.all([tab.waitFor("Page.loadEventFired"), action()]);
  return tab.run(() => location.href);
}

/**
 * What a student types finds what the pages set otherwise, and finds that first.
 * @param {Tab} tab
 */
async function checkSpellings(tab) {
  /** @type {[string, RegExp][]} */
  const wishes = [["O(N^2)", /O\(N²\)/i], ["O(n²)", /O\(N²\)/i],
    ["n log n", /N log N/i], ["O(nlogn)", /O\(N log N\)/i], ["TLE", /TLE/], ["wa", /WA\b/],
    ["student’s", /student's/i], ["don’t", /do(n't| not)/i]];
  for (const [typed, wanted] of wishes) {
    await search(tab, typed);
    for (const place of [1, 2]) {
      assert.match(await tab.text(`.search-box a:nth-child(${place})`), wanted, typed);
    }
  }
}

/**
 * @param {Tab} tab
 * @param {string} site
 */
async function checkSearch(tab, site) {
  await tab.show({ width: 1280, height: 720, scheme: "light" });
  await tab.open(path.join(site, "guessing/play.html"));
  assert.match(await tab.text(".md-nav--primary"), /Fenwick[^]*Glossary|Glossary[^]*Fenwick/);
  await tab.press("/");
  await checkSpellings(tab);
  const found = await search(tab, "FENWICK tree");
  assert.match(found.slice(0, 2).join(), /bosumflat\/fenwick\.html/);
  assert.match(found.slice(0, 2).join(), /glossary\.html#fenwick-tree/);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp"]) await tab.press(key);
  assert.equal(await addressAfter(tab, () => tab.press("Enter")), found[1]);

  await tab.show({ width: 390, height: 664, scheme: "dark" });
  await tab.click(".search-open");
  assert.deepEqual(await search(tab, "<img src=x onerror=boom()> ["), []);
  assert.equal(await tab.text(".search-box [role=status]"), "No matches");
  assert.notDeepEqual(await search(tab, "<vector>"), []);
  assert.match(await tab.text(".search-box mark"), /^<vector>/);
  const [latvian] = await search(tab, "atminesana");
  assert.match(latvian, /guessing\/lv\.html#ciparu-virknes-/);
  assert.equal(await addressAfter(tab, () => tab.click(".search-box a")), latvian);
  await tab.click(".search-open");
  const close = await tab.placeOf(".search-box button");  // It lies over Search.
  for (const count of [1, 2]) await tab.clickAt(close, count);
  assert.equal(await tab.text(".search-box[open]"), "");
}

module.exports = { checkSearch, search };
