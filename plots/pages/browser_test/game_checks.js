// The slips that a player makes in the guessing game.
"use strict";

const assert = require("assert").strict;
const path = require("path");

/** @typedef {import("./chromium.js").Tab} Tab */

/**
 * @param {Tab} tab
 * @param {string} keys
 */
async function type(tab, keys) {
  for (const key of keys) {
    await tab.call("Input.dispatchKeyEvent", { type: "keyDown", key, text: key });
    await tab.call("Input.dispatchKeyEvent", { type: "keyUp", key });
  }
}

/**
 * @param {Tab} tab
 * @param {string[]} values Of the menus.
 */
function choose(tab, ...values) {
  return tab.run((wanted) => document.querySelectorAll("select").forEach((menu, at) => {
    menu.value = wanted[at];
    menu.dispatchEvent(new Event("change", { bubbles: true }));
  }), values);
}

/**
 * Leaves the game and comes Back, and then reloads it.
 * @param {Tab} tab
 * @param {string} site
 */
async function checkThatItStays(tab, site) {
  const look = () => tab.run(() => [document.getElementById("guessing-game")?.innerText,
    document.querySelector(".game-board")?.innerHTML,
    ...Array.from(document.querySelectorAll("select"), (menu) => menu.value)]);
  const before = await look();
  await tab.open(path.join(site, "index.html"));
  for (const comeBack of [() => tab.back(), () => tab.call("Page.reload")]) {
    await Promise.all([tab.waitFor("Page.loadEventFired"), comeBack()]);
    assert.deepEqual(await look(), before);
  }
}

/**
 * @param {Tab} tab
 * @param {string} site
 */
async function checkGame(tab, site) {
  const message = () => tab.text(".game-message");
  const queries = async () => (await tab.text(".game-history b")).replace(/ → \d/g, "");
  const ask = async (/** @type {string} */ query) => {
    await type(tab, query);
    await tab.press("Enter");
  };
  await tab.open(path.join(site, "guessing/play.html"));
  await choose(tab, "3", "adversary");  // Which never loses by luck.
  await tab.click("#guessing-game form input");
  await ask("12");
  assert.match(await message(), /“12” was not counted/);
  await ask("123");
  assert.equal(await queries(), "123");

  await type(tab, "456");
  for (let click = 0; click < 2; ++click) await tab.click("#guessing-game [type=submit]");
  assert.equal(await queries(), "123|456");
  assert.match(await message(), /^The reply is/);
  await tab.click("#guessing-game [type=checkbox]");
  await checkThatItStays(tab, site);
  await tab.click("#guessing-game form [type=button]");
  assert.match(await message(), /fits every reply/);
  await checkThatItStays(tab, site);

  await choose(tab, "1", "fixed");
  await tab.click("#guessing-game form input");
  await ask("0");
  if (!(await message()).startsWith("You found")) await ask((await message()).charAt(13));
  await tab.press("Enter");
  assert.match(await message(), /^You found/);

  // Were the theme to turn the page, this would see it start.
  await tab.run(() => document.addEventListener("click", (event) => {
    event.preventDefault();
    document.body.dataset.left = "yes";
  }));
  await type(tab, ".,np");
  assert.equal(await tab.run(() => document.body.dataset.left), undefined);

  await choose(tab, "5", "adversary");
  await tab.open(path.join(site, "index.html"));
  await Promise.all([tab.waitFor("Page.loadEventFired"), tab.back()]);
  await tab.run(() => new Promise((resolve) => setTimeout(resolve, 200)));
  const [size, opponent] = await tab.run(() =>
    Array.from(document.querySelectorAll("select"), (menu) => menu.value));
  assert.match(await message(), new RegExp(opponent === "fixed"
    ? `^I hold a secret of ${size} ` : `^I have not chosen my ${size} `));
}

module.exports = { checkGame };
