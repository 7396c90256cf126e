// Uses the site as it is handed out: on paper, on a phone, to search, and to take code from.
//
//     node plots/pages/browser_test/reader_test.js build/digitlab
"use strict";

const assert = require("assert").strict;
const { execFileSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { runChecks, waitUntil } = require("./chromium.js");
const { checkPaper, checkPrintingFromDark } = require("./paper_checks.js");
const { checkPlots } = require("./plot_checks.js");
const { checkSearch, search } = require("./search_checks.js");

/** @typedef {import("./chromium.js").Tab} Tab */

/**
 * @param {Tab} tab
 * @param {string} site
 */
async function checkCodeOnAPhone(tab, site) {
  await tab.show({ width: 390, height: 664, scheme: "light" });
  await tab.open(path.join(site, "guessing/blocks.html"));
  const gap = await tab.run(() => {
    const button = /** @type {Element} */ (document.querySelector("article [data-clipboard-text]"));
    const text = document.createRange();
    text.selectNodeContents(/** @type {Element} */ (button.nextElementSibling));
    return text.getBoundingClientRect().top - button.getBoundingClientRect().bottom;
  });
  assert.ok(gap >= 0, "the copy button is clear of the first line");
}

/**
 * Presses the button of the first block of code that holds `words`.
 * @param {Tab} tab
 * @param {string} words
 */
async function copy(tab, words) {
  const shown = await tab.run((wanted) => {
    const block = Array.from(document.querySelectorAll("article .highlight"))
      .find((each) => each.textContent?.includes(wanted));
    if (!block) throw new Error(`no code has ${wanted}`);
    block.id = "copied";
    document.addEventListener("copy", ({ target }) => {
      if (target instanceof HTMLTextAreaElement) document.body.dataset.copied = target.value;
    });
    return { text: block.textContent || "", height: block.clientHeight };
  }, words);
  await tab.click("#copied [data-clipboard-text]");
  return { ...shown, copied: await tab.run(() => document.body.dataset.copied) };
}

/**
 * @param {Tab} tab
 * @param {string} site
 * @param {string} scratch
 */
async function checkTakingCode(tab, site, scratch) {
  await tab.show({ width: 1280, height: 400, scheme: "light" });
  await tab.open(path.join(site, "lessons/digit-removal-key.html"));
  assert.equal((await copy(tab, "$ echo")).copied,
    "echo 5 4071 4071 4071 4071 4071 | ./run solve digit-removal");

  await tab.open(path.join(site, "bosumflat/fenwick.html"));
  const listing = await copy(tab, "Numbers solve(");
  assert.ok(listing.height > 400, "the listing is taller than the window");
  assert.equal(listing.copied?.trim(), listing.text.trim());

  await tab.call("Page.setDownloadBehavior", { behavior: "allow", downloadPath: scratch });
  await tab.click('article a[download$="sort-fenwick.cpp"]');
  const saved = path.join(scratch, "bosumflat-sort-fenwick.cpp");
  await waitUntil(() => fs.existsSync(saved));
  const program = path.join(scratch, "program");
  execFileSync("g++", [saved, "-o", program]);
  assert.equal(execFileSync(program, { input: "2 12121212 12121212", encoding: "utf8" }), "1 1\n");
}

/** @param {string[]} pages */
function checkEveryDownload(pages) {
  for (const page of pages) {
    const links = fs.readFileSync(page, "utf8").matchAll(/<a [^>]*href="([^":]+\.cpp)"[^>]*/g);
    for (const [tag, address] of links) {
      const held = /data-copy="([^"]+)/.exec(tag);
      const bytes = fs.readFileSync(path.resolve(page, "..", address), "latin1");
      assert.ok(held && bytes.endsWith(atob(held[1])), `${page} cannot save ${address}`);
    }
  }
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return fs.readdirSync(folder).flatMap((/** @type {string} */ name) => {
    const file = path.join(folder, name);
    return fs.statSync(file).isDirectory() ? filesIn(file) : [file];
  });
}

/**
 * Those of the words, from a key, a plan, an answer and a solution, that the site has anywhere.
 * @param {string} site
 */
function secretsIn(site) {
  const all = filesIn(site).map((file) => fs.readFileSync(file, "utf8")).join();
  return ["F is on its edge", "show of hands", "just miss each other", "kBlockPlanAtFloor4"]
    .filter((words) => all.includes(words));
}

/**
 * @param {Tab} tab
 * @param {string} site
 */
async function checkStudentEdition(tab, site) {
  assert.deepEqual(secretsIn(site), []);
  for (const page of filesIn(site).filter((file) => file.endsWith(".html"))) {
    const links = fs.readFileSync(page, "utf8").matchAll(/<\w[^<>]* (?:href|src)="([^"#]+)/g);
    for (const [, link] of links) {
      assert.ok(link.includes(":") || fs.existsSync(path.resolve(page, "..", link)),
        `${page}: broken link ${link}`);
    }
  }
  await tab.open(path.join(site, "index.html"));
  await tab.press("/");
  assert.match((await search(tab, "worksheet guessing"))[0], /lessons\/guessing-worksheet\.html/);
}

/**
 * @param {Tab} tab
 * @param {string} scratch
 */
async function checkAll(tab, scratch) {
  const site = path.join(scratch, "site");
  const report = (/** @type {string[]} */ ...flags) => execFileSync(path.resolve(process.argv[2]),
    ["report", "--no-measure", "--out", site, ...flags], { cwd: scratch });
  report();
  await checkSearch(tab, site);
  const pages = filesIn(site).filter((file) => file.endsWith(".html"));
  await checkPlots(tab, site, pages);
  await checkCodeOnAPhone(tab, site);
  await checkTakingCode(tab, site, scratch);
  checkEveryDownload(pages);
  await checkPaper(tab, site);
  await checkPrintingFromDark(tab, site);
  assert.equal(secretsIn(site).length, 4);
  report("--hold-back", "guessing");
  await checkStudentEdition(tab, site);
  assert.deepEqual(tab.errors, []);
  console.log("ok: search, a phone, code, paper, and an edition for students");
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "digitlab reader "));
runChecks(folder, (tab) => checkAll(tab, folder));
