// Builds the site from the committed results, and uses it from file:// as a reader would.
//
//     node plots/pages/browser_test/site_test.js build/digitlab [FOLDER FOR SCREENSHOTS]
"use strict";

const assert = require("assert").strict;
const { execFileSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { fileURLToPath, pathToFileURL } = require("url");
const { runChecks, waitUntil } = require("./chromium.js");

/** @typedef {import("./chromium.js").Tab} Tab */

const PROJECTOR = { name: "projector", width: 1280, height: 720, scheme: "light" };
const PHONE = { name: "phone", width: 375, height: 740, scheme: "dark" };
const SCREENS = [PROJECTOR, { ...PROJECTOR, scheme: "dark" }, PHONE, { ...PHONE, scheme: "light" }];

/**
 * @param {string[]} words
 * @returns {string}
 */
function digitlab(...words) {
  return execFileSync(path.resolve(process.argv[2]), words, { encoding: "utf8" });
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function pagesIn(folder) {
  return fs.readdirSync(folder).flatMap((/** @type {string} */ name) => {
    const file = path.join(folder, name);
    if (fs.statSync(file).isDirectory()) return pagesIn(file);
    return name.endsWith(".html") ? [file] : [];
  });
}

/**
 * The console errors, and the requests for anything but `allowed`, since the last call.
 * @param {Tab} tab
 * @param {string} allowed A file or a folder.
 */
function takeFaults(tab, allowed) {
  const outside = tab.requests.splice(0).filter((url) =>
    !url.startsWith(pathToFileURL(allowed).href) && !url.startsWith("data:"));
  return [...tab.errors.splice(0), ...outside.map((url) => `outside request: ${url}`)];
}

// Runs in the page.
function survey() {
  const RAW = /.{0,40}(<!--|\]\(|```|\| --|\*\*\w).{0,40}/;
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push("it is wider than the screen");
  for (const image of document.images) {
    if (image.naturalWidth === 0) faults.push(`${image.src} does not show`);
  }
  // MkDocs takes the attribute off a fold that it has read, and makes paragraphs of its text.
  if (document.querySelector("details[markdown], details > summary:only-child")) {
    faults.push("a fold is indented, or is not <details markdown>");
  }
  const prose = /** @type {HTMLElement} */ (document.body.cloneNode(true));
  for (const code of prose.querySelectorAll("code, script, svg")) code.remove();
  const raw = RAW.exec(prose.textContent || "");
  if (raw) faults.push(`raw Markdown: ${raw[0]}`);
  return {
    faults,
    links: Array.from(document.querySelectorAll("a"), (link) => link.href),
    ids: Array.from(document.querySelectorAll("[id]"), (element) => element.id),
    stepper: document.querySelector(".md-content > article > .stepper") !== null,
    game: document.getElementById("guessing-game") !== null,
    highlighted: document.querySelector(".highlight .k") !== null,
  };
}

/** @typedef {Map<string, ReturnType<typeof survey>>} Surveys */

/** @param {Surveys} surveys */
function brokenLinks(surveys) {
  return Array.from(surveys).flatMap(([page, { links }]) => links.filter((link) => {
    if (!link.startsWith("file:")) return false;
    const file = fileURLToPath(link);
    const anchor = decodeURIComponent(new URL(link).hash.slice(1));
    const target = surveys.get(file);
    if (!target) return !fs.existsSync(file) || fs.statSync(file).isDirectory();
    return anchor !== "" && !target.ids.includes(anchor);
  }).map((link) => `${page}: broken link ${link}`));
}

/**
 * Uses each control of the first stepper in the open page.
 * @param {Tab} tab
 */
async function stepThrough(tab) {
  await tab.run(() => {
    const stepper = document.querySelector("article > .stepper, body > .stepper");
    if (stepper) stepper.id = "tested";
  });
  const position = async () => (await tab.text("#tested output")).split(" ").map(Number);
  const step = async () => (await position())[1];
  const view = () => tab.text("#tested .stepper-view");
  const steps = (await position())[3];
  assert.ok(steps > 2, "the stepper has steps");
  assert.notEqual(await tab.text("#tested .stepper-view svg text"), "", "the stepper draws");

  const first = await view();
  await tab.click("#tested [data-action=next]");
  assert.equal(await step(), 2);
  assert.notEqual(await view(), first);
  await tab.click("#tested [data-action=back]");
  assert.equal(await view(), first);
  /** @type {[string, number][]} */
  const keys = [["ArrowLeft", 1], ["ArrowRight", 2], ["End", steps], ["ArrowRight", steps],
    ["ArrowLeft", steps - 1], ["Home", 1], ["End", steps], ["PageUp", steps - 1],
    ["PageUp", steps - 2]];
  for (const [key, expected] of keys) {
    await tab.press(key);
    assert.equal(await step(), expected, key);
  }
  await tab.click("#tested [data-action=play]");
  await waitUntil(async () => await step() === steps);
  assert.equal(await step(), steps, "play runs to the end");
  assert.equal(await tab.text("#tested [data-action=play]"), "Play");
}

/**
 * Wins from the replies alone, by always asking a secret that fits them all.
 * @param {Tab} tab
 */
async function playGame(tab) {
  const won = async () => await tab.text("#guessing-game[data-state=won]") !== "";
  const size = await tab.run(() =>
    /** @type {HTMLInputElement} */ (document.querySelector("#guessing-game form input"))
      .maxLength);
  assert.ok(size >= 1 && size <= 5, "the game opens with a short secret");
  let secrets = Array.from({ length: 10 ** size }, (_, value) => String(value).padStart(size, "0"));
  while (!await won()) {
    assert.ok(secrets.length > 0, "the replies fit some secret");
    const query = secrets[0];
    await tab.click("#guessing-game form input");
    await tab.call("Input.insertText", { text: query });
    await tab.press("Enter");
    const replies = await tab.run(() => Array.from(
      document.querySelectorAll("#guessing-game [data-reply]"),
      (row) => Number(row.getAttribute("data-reply"))));
    const reply = replies[replies.length - 1];
    assert.equal(await won(), reply === 0);
    secrets = secrets.slice(1).filter((secret) => reply === Math.max(
      ...Array.from(secret, (digit, at) => Math.abs(Number(digit) - Number(query[at])))));
  }
}

/**
 * Shows that the checks can fail.
 * @param {Tab} tab
 * @param {string} scratch
 */
async function checkTheChecks(tab, scratch) {
  const page = path.join(scratch, "faulty.html");
  fs.writeFileSync(page,
    '<img src="none.png"><a href="#none">a</a><script>throw Error("boom")</script>');
  await tab.open(page);
  // The missing picture may be logged after the page has loaded.
  await waitUntil(() => tab.errors.length >= 2);
  const found = await tab.run(survey);
  const faults =
    [...found.faults, ...takeFaults(tab, page), ...brokenLinks(new Map([[page, found]]))];
  for (const kind of [/boom/, /outside request/, /does not show/, /broken link/]) {
    assert.match(faults.join("\n"), kind);
  }
  // It may be logged again, so leave the page before forgetting its faults.
  const empty = path.join(scratch, "empty.html");
  fs.writeFileSync(empty, "<p>");
  await tab.open(empty);
  takeFaults(tab, empty);
}

/**
 * @param {Tab} tab
 * @param {string} site
 * @param {string[]} problems
 */
async function checkSite(tab, site, problems) {
  /** @type {Surveys} */
  const surveys = new Map();
  const faults = [];
  await tab.show(PHONE);
  for (const page of pagesIn(site)) {
    await tab.open(page);
    const found = await tab.run(survey);
    surveys.set(page, found);
    faults.push(...[...found.faults, ...takeFaults(tab, site)].map((fault) => `${page}: ${fault}`));
  }
  assert.deepEqual([...faults, ...brokenLinks(surveys)], []);

  /**
   * @param {string} folder
   * @param {"stepper" | "game" | "highlighted"} feature
   */
  const openPageWith = (folder, feature) => {
    const match = Array.from(surveys).find(([page, found]) =>
      page.startsWith(path.join(site, folder)) && found[feature]);
    if (!match) throw new Error(`no page in ${folder} has: ${feature}`);
    return tab.open(match[0]);
  };
  await tab.show(PROJECTOR);
  for (const problem of problems) {
    await openPageWith(problem, "highlighted");
    await openPageWith(problem, "stepper");
    await stepThrough(tab);
  }
  await openPageWith(".", "game");
  await playGame(tab);
  assert.deepEqual(takeFaults(tab, site), []);
  console.log(`ok: ${surveys.size} pages, a stepper in each write-up, and a game`);
}

/**
 * @param {Tab} tab
 * @param {string} site
 * @param {string} folder
 */
async function takeScreenshots(tab, site, folder) {
  fs.mkdirSync(folder, { recursive: true });
  for (const screen of SCREENS) {
    await tab.show(screen);
    for (const page of pagesIn(site)) {
      const name = path.relative(site, page).replace(/\//g, "-").replace(/\.html$/, "");
      if (/^(source|steppers)-/.test(name)) continue;
      // The theme remembers the scheme that it first saw.
      await tab.run(() => localStorage.clear());
      await tab.open(page);
      const file = path.join(folder, `${name}-${screen.name}-${screen.scheme}.png`);
      fs.writeFileSync(file, await tab.screenshot(), "base64");
    }
  }
}

/**
 * @param {Tab} tab
 * @param {string} scratch
 */
async function checkAll(tab, scratch) {
  await checkTheChecks(tab, scratch);

  /** @type {{problem: string, approach: string, core: boolean}[]} */
  const catalog = JSON.parse(digitlab("list", "--json"));
  const problems = Array.from(new Set(catalog.map((line) => line.problem)));
  await tab.show(PROJECTOR);
  for (const problem of problems) {
    const page = path.join(scratch, `${problem}.html`);
    const pair = catalog.filter((line) => line.problem === problem && line.core).slice(0, 2);
    const names = pair.map((line) => line.approach).join();
    digitlab("explain", problem, "--approach", names, "--html", page);
    await tab.open(page);
    await stepThrough(tab);
    assert.deepEqual(takeFaults(tab, page), []);
    console.log(`ok: explain ${problem} --html`);
  }

  const site = path.join(scratch, "site");
  const results = path.join(__dirname, "../../../docs/figures/results.json");
  digitlab("report", "--results", results, "--out", site);
  if (process.argv[3]) await takeScreenshots(tab, site, process.argv[3]);
  await checkSite(tab, site, problems);
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "digitlab browser "));
runChecks(folder, (tab) => checkAll(tab, folder));
