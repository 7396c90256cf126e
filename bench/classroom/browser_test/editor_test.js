// Writes programs in the student's editor, and tries every way to lose one.
"use strict";

const assert = require("assert").strict;
const fs = require("fs");
const path = require("path");
const { playScenes } = require("./scenes.js");

/** @typedef {import("./person.js").Person} Person */
/** @typedef {import("./scenes.js").Scene} Scene */
/** @typedef {import("../load/server.js").Server} Server */

/** @param {Person} person */
const source = (person) => person.run(() =>
  /** @type {HTMLTextAreaElement} */ (document.querySelector("#source")).value);

/**
 * @param {Person} person
 * @param {string} selector
 */
const has = (person, selector) =>
  person.run((wanted) => Boolean(document.querySelector(wanted)), selector);

/**
 * @param {Person} person
 * @param {string} text Typed after the program's last character.
 */
async function append(person, text) {
  await person.click(".CodeMirror");
  await person.strike("Control+End", ...text);
  await person.sees("#source", text);
}

/**
 * @param {Person} person
 * @param {string} text
 */
async function write(person, text) {
  await person.fill({ "#source": text });
  await person.sees("#source", text);
}

/**
 * @param {Person} person
 * @param {boolean} yes To every question from now on. The last is kept as the page's title.
 */
const answer = (person, yes) => person.run((reply) => {
  window.confirm = (question) => Boolean(document.title = question || "") && reply;
}, yes);

/**
 * @param {Server} server
 * @param {string} route
 * @param {object} [body]
 */
const asTeacher = (server, route, body) =>
  server.ask(route, server.addresses.teacher_url.split("#")[1], body);

/**
 * @param {Person} person
 * @param {Server} server
 * @param {string} name
 */
async function join(person, server, name) {
  await person.sees("#joining", "Join the class");
  await person.fill({ "#code": server.addresses.code, "#name": name });
  await person.press("Enter");
  await person.sees("#own-name", name);
}

/** @type {Scene} */
async function openAnOldDraft(person, server) {
  await person.visit(server.addresses.url);
  await person.run(() => {
    localStorage.setItem("digitlab-name", "student-a");
    localStorage.setItem("digitlab-draft-digit-removal",
      JSON.stringify({ problem: "digit-removal", file_name: "old.py", source: "import sys" }));
  });
  await join(person, server, "student-a");
  await person.sees("#source", "import sys");
  await person.sees(".CodeMirror .cm-keyword", "import");
  console.log("ok: a draft from before drafts had owners opens");
}

/** @type {Scene} */
async function indent(person) {
  await write(person, "x = 1");
  await person.strike("Enter", "Tab", ..."y = 2", "Enter", "Shift+Tab", ..."if y:", "Enter", "z",
    "Enter", "Backspace", "w");
  await person.sees("#source", "x = 1\n    y = 2\nif y:\n    z\nw");
  await person.sees(".CodeMirror-code", "5w");
  assert.equal(await person.text("#attempts"), "");
  await person.strike("Escape", "Tab");
  assert.ok(await has(person, "#send:focus"));
  console.log("ok: Tab indents, and Esc lets the keyboard out");
}

/** @type {Scene} */
async function openAFile(person, _, scratch) {
  const file = path.join(scratch, "older.pas");
  fs.writeFileSync(file, "begin\r\nend.");
  await write(person, "newer = 1");
  await answer(person, false);
  await person.upload("#file", file);
  await person.sees("title", "Replace the program");
  assert.equal(await source(person), "newer = 1");

  await answer(person, true);
  await person.upload("#file", file);
  await person.sees("#source", "begin\nend.");
  await person.click(".CodeMirror");
  await person.strike("Control+z");
  await person.sees("#source", "newer = 1");
  assert.ok(await has(person, "#language [value=py]:checked"));
  await person.click("#redo");
  await person.reload();
  await person.sees("#source", "begin\nend.");
  await person.click("#kept summary");
  await person.click("#earlier button");
  await person.sees("#source", "newer = 1");
  await person.click("#starter");
  await person.sees("#source", "def solve(");
  await person.click("#undo");
  await person.sees("#source", "newer = 1");
  console.log("ok: a file or a starter replaces a draft only when asked, and not for good");
}

/** @type {Scene} */
async function typeInTwoTabs(person, server) {
  const first = person.session;
  person.session = undefined;
  await person.start();
  const second = person.session;
  const turnTo = (/** @type {string | undefined} */ tab) => {
    person.session = tab;
    return person.call("Page.bringToFront");
  };
  await person.visit(server.addresses.url);
  await person.sees("#source", "newer = 1");
  await append(person, " + second");

  await turnTo(first);
  await person.sees("#draft-note", "another tab");
  await append(person, " + first");
  await turnTo(second);
  await person.sees("#source", "newer = 1 + second + first");
  await person.visit("about:blank");
  await turnTo(first);

  // A page is not told of its own writing, as one that is asleep is not told of another's.
  await person.run(() => localStorage.setItem(
    Object.keys(localStorage).find((key) => key.endsWith("now/digit-removal")) || "",
    JSON.stringify({ file_name: "main.py", source: "unheard = 1" })));
  await append(person, "0");
  await person.sees("#draft-note", "Another tab had changed");
  await person.click("#earlier button");
  await person.sees("#source", "unheard = 1");
  console.log("ok: two tabs share a draft, and neither overwrites the other");
}

/**
 * Hands in, and clicks the link with this text.
 * @param {Person} person
 * @param {string} language
 * @param {string} program
 * @param {string} link
 */
async function followAnError(person, language, program, link) {
  await person.choose("#language", language);
  await write(person, program);
  await person.click("#send");
  await person.sees("#attempt .feedback", link);
  await person.run((text) => {
    const links = [...document.querySelectorAll(".line-link")];
    links.find((each) => each.textContent?.startsWith(text))?.setAttribute("id", "link");
  }, link);
  await person.click("#link");
}

/** @type {Scene} */
async function jumpToErrors(person) {
  await followAnError(person, "pas", "begin\n\n\n  oops := 1\nend.", "program.pas(4");
  await person.sees(".named-line", "oops := 1");
  await followAnError(person, "py", "def f():\n    return 1 // 0\nf()",
    'File "program.py", line 3');
  assert.equal(await person.text(".named-line pre"), "f()");
  await followAnError(person, "cpp", "int a;\nint main() {\n  return oops;\n}", "program.cpp:3");
  await person.sees(".named-line", "return oops;");
  await person.look("error-line");

  await person.strike("Control+Home", ..."int b;", "Enter");
  await person.click(".line-link");
  await person.sees("#draft-note", "Line 3 of that attempt is now line 4.");
  await person.strike("X");
  await person.sees("#source", "int b;\nint a;\nint main() {\n  Xreturn oops;");
  await person.click(".line-link");
  await person.sees("#draft-note", "You have changed line 3");
  await person.sees(".named-line", "Xreturn");
  await person.click("#draft-note button");
  await person.sees(".named-line .CodeMirror-linenumber", "3");
  assert.doesNotMatch(await source(person), /Xreturn/);
  console.log("ok: an error leads to its line, even after an edit");
}

/** @type {Scene} */
async function chooseAnotherProblem(person) {
  await person.choose("#problem", "guessing");
  await person.sees("#source", "void play(");
  await person.until("the old verdict to go", () => !!document.querySelector("#attempt[hidden]"));
  await person.click("#undo");
  await person.sees("#source", "void play(");
  await person.choose("#language", "pas");
  await person.sees("#source", "procedure play(");
  await person.run(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "k = input()");
    document.querySelector(".CodeMirror textarea")?.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await person.choose("#language", "py");
  await person.reload();
  await person.sees("#source", "k = input()");
  assert.equal(await source(person), "k = input()");
  await person.choose("#problem", "digit-removal");
  await person.sees("#source", "return oops;");
  await person.sees("#attempt", "CE");
  console.log("ok: each problem has its starter, its draft and its verdict");
}

/** @type {Scene} */
async function typeThroughAChangeOfProblem(person, server) {
  await append(person, "// before");
  await asTeacher(server, "/api/round", { problem: "guessing" });
  await person.sees("#moved", "Go to guessing");
  await person.strike(..." and after");
  await person.sees("#source", "// before and after");
  assert.ok(await has(person, "#send:disabled"));
  await person.look("problem-changed");
  await person.click("#follow");
  await person.sees("#source", "k = input()");
  assert.equal(await source(person), "k = input()");
  assert.ok(await has(person, "#moved[hidden] ~ * #send:enabled"));
  await asTeacher(server, "/api/round", { problem: "" });
  await person.sees("#problem", "digit-removal");
  await person.choose("#problem", "digit-removal");
  await person.sees("#source", "// before and after");
  console.log("ok: the teacher's change of problem leaves the box alone");
}

/** @type {Scene} */
async function leave(person, server) {
  await answer(person, false);
  await person.click("#leave");
  await person.sees("title", "You have drafts of digit-removal, guessing.");
  await person.sees("#source", "// before and after");
  await answer(person, true);
  await person.click("#leave");
  await join(person, server, "student-b");
  await person.sees("#source", "Numbers solve(");
  await person.click("#undo");
  assert.doesNotMatch(await source(person) + await person.text("#earlier, #attempt"),
    /oops|replaced/);
  await append(person, "// mine");
  await person.click("#kept summary");
  await person.click("#erase-drafts");
  assert.doesNotMatch(await person.run(() => JSON.stringify(localStorage)), /mine/);
  await person.click("#leave");

  await asTeacher(server, "/api/students/1/unseat", {});
  await join(person, server, "student-a");
  await person.sees("#source", "// before and after");
  console.log("ok: Leave warns, and hides the drafts until their student is back");
}

/** @type {Scene} */
async function runOutOfRoom(person) {
  await person.run(() => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") || "") + "x".repeat(size));
      } catch (full) {
        // A smaller piece may fit.
      }
    }
  });
  await append(person, " with no room");
  await person.sees("#unsaved", "no room");
  await person.choose("#problem", "guessing");
  await person.sees("#source", "k = input()");
  await person.choose("#problem", "digit-removal");
  await person.sees("#source", "with no room");
  await person.run(() => localStorage.removeItem("filler"));
  await append(person, " left");
  assert.ok(await has(person, "#unsaved[hidden]"));
  console.log("ok: a full browser says so, and keeps the draft while the page is open");
}

/** @type {Scene} */
async function doWithoutCodeMirror(person) {
  await person.call("Network.setBlockedURLs", { urls: ["*/codemirror.*"] });
  await person.reload();
  await person.sees("#plain", "libjs-codemirror");
  await person.sees("#source", "with no room left");
  await person.sees("#attempt", "CE");
  await person.click(".line-link");
  await person.strike("End", "Enter", "Tab", "x");
  await person.reload();
  await person.sees("#source", "return oops;\n    x");
  console.log("ok: without CodeMirror, a plain box does");
}

playScenes([openAnOldDraft, indent, openAFile, typeInTwoTabs, jumpToErrors, chooseAnotherProblem,
  typeThroughAChangeOfProblem, leave, runOutOfRoom, doWithoutCodeMirror]);
