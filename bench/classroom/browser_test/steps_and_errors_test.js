// How the steps end, what a wrong address gives, and when an error goes.
"use strict";

const assert = require("assert").strict;
const { playScenes } = require("./scenes.js");
const { asTeacher, expectRefusal, isBlank } = require("./verbs.js");

/** @typedef {import("./person.js").Person} Person */
/** @typedef {import("../load/server.js").Server} Server */

const OPENING = "k = int(input())\nprint('0' * k, flush=True)\ninput()\n";
const FAILURES = [
  { source: `${OPENING}raise ValueError('<b>oops</b>')`, reason: /^Failed: .*ValueError/ },
  { source: `${OPENING}import os\nos.read(0, 1)`, reason: /^Failed: .*flush/ }];

/**
 * Opens the steps, and goes to the last.
 * @param {Person} person
 * @param {Server} server
 * @param {Record<string, string>} choice
 * @returns {Promise<Record<string, string[]>>} The texts that are then in view.
 */
async function readTheEnd(person, server, choice) {
  await person.visit(`${server.addresses.url}/steps?${new URLSearchParams(choice)}`);
  await person.sees("#view iframe", "Step 1 of");
  const read = () => person.run(() => {
    const page = document.querySelector("iframe")?.contentDocument ?? document;
    return Object.fromEntries(["conclusion", "caption", "work"].map((part) => [part,
      Array.from(page.querySelectorAll(`.stepper-${part}:not([hidden])`),
        (found) => found.textContent ?? "")]));
  });
  assert.deepEqual((await read()).conclusion, []);
  await person.press("End");
  return read();
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function endTwoApproaches(person, server) {
  const input = server.digitlab("gen", "bosumflat", "--size", "12").trim().split(/\s+/).slice(1);
  const { conclusion: [text], work } = await readTheEnd(person, server,
    { problem: "bosumflat", first: "nested-loops", second: "wide-tree", input: input.join(" ") });
  const [few, many] = work.map((count) => count.split(" ")[0]);
  assert.ok(text.includes(`nested-loops took ${few} operations and wide-tree ${many}.`), text);
  assert.match(text, /wide-tree takes [\d,]+ even for one number/);
  assert.doesNotMatch(text, /nested-loops takes/);
  assert.match(text, /measured times, wide-tree overtakes nested-loops at N = \d+/);
  await person.look("conclusion");
  console.log("ok: the end of two approaches explains their counts");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function replayFailures(person, server) {
  await person.visit(server.addresses.teacher_url);
  await person.sees("#count", "Students");
  for (const [at, { source, reason }] of FAILURES.entries()) {
    const token = await server.join(`student-${at}`);
    const { id } = await server.ask("/api/submissions", token,
      { problem: "guessing", file_name: "a.py", source });
    await person.visit(`${server.addresses.url}/teacher`);
    await person.sees(`[href="#attempt-${id}"].bad`, "guessing");
    const { conclusion, caption, work } = await readTheEnd(person, server,
      { problem: "guessing", first: String(id), second: "two-pass", input: "3697" });
    assert.match(caption[0], reason);
    assert.equal(work[0], "failed after 1 query");
    assert.match(conclusion[0], /Only two-pass finished/);
  }
  await person.look("failed-replay");
  await person.visit(`${server.addresses.url}/teacher`);
  await person.sees("#count", "Students");
  await person.click("#leave");
  console.log("ok: the replay of a program that fails ends by saying so");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function mistypeAddresses(person, server) {
  for (const [address, selector, text] of [["/steps/", "#problem", "bosumflat"],
    ["/board/", "#asking", "Class code"], ["/teacher/", "#locked", "teacher's link"],
    ["/stepper/EXPIRED", "#refusal", "These steps are gone"],
    ["/stepz", "#refusal", "There is no such page."]]) {
    await person.visit(server.addresses.url + address);
    await person.sees(selector, text);
  }
  await person.look("no-such-page");
  for (const address of ["/stepper/EXPIRED", "/stepz"]) expectRefusal(person, address);
  console.log("ok: any address gives a page");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function outliveErrors(person, server) {
  const { url, code } = server.addresses;
  await person.visit(`${url}/steps?problem=digit-removal&input=x`);
  await person.sees("#steps .error", "'x'");
  await person.fill({ "#input": "4711" });
  await isBlank(person, "#steps .error");

  await server.stop();
  await person.press("Enter");
  await person.sees("#steps .error", "does not answer");
  await server.start();
  await isBlank(person, "#steps .error");
  person.errors.splice(0);

  await asTeacher(server, "/api/round", { problem: "digit-removal", hold_back: true });
  await person.sees("#held-back", "holding back");
  await person.press("Enter");
  await person.sees("#steps .error", "holding back");
  await asTeacher(server, "/api/round", { hold_back: false, joining: false });
  await isBlank(person, "#steps .error");
  await person.sees("#first", "arithmetic");
  await person.sees("#input", "4711");

  await person.visit(url);
  await person.sees("#joining", "Join the class");
  await person.fill({ "#code": code, "#name": "student-late" });
  await person.press("Enter");
  await person.sees("#join .error", "closed the class");
  await asTeacher(server, "/api/round", { joining: true });
  await isBlank(person, "#join .error");

  await person.press("Enter");
  await person.sees("#own-name", "student-late");
  await person.click("#starter");
  await asTeacher(server, "/api/round", { open: false });
  // As a press in the moment before the page hears of it.
  await person.sees("#closed", "closed");
  await person.run(() => document.forms.namedItem("hand-in")?.requestSubmit());
  await person.sees("#hand-in .error", "The round is closed.");
  await asTeacher(server, "/api/round", { open: true });
  await isBlank(person, "#hand-in .error");
  expectRefusal(person, "/api/submissions");
  console.log("ok: an error goes with its cause");
}

playScenes([endTwoApproaches, replayFailures, mistypeAddresses, outliveErrors]);
