// Checks that a program written against a release's headers still compiles.
//
//     node common/testing/released/check.js BUILD_FOLDER [PATTERN OF HEADERS]
//
// It takes each release's headers from git, and writes clients that use all that they declared.
// One for each header, which includes nothing else, is compiled here. One for the whole release is
// left in BUILD_FOLDER/released/, for the target released_clients to compile and link.
"use strict";

const { execFile, execFileSync, spawnSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { children, comparisons, uses } = require("./uses.js");

/**
 * @typedef {{ node: any, namespaces: string[] }} Declared
 * @typedef {{ name: string, text: string, includes: Header[], declared: Declared[] }} Header
 */

const SKIPPED = 77;
const TOP = path.resolve(__dirname, "../../..");
const BUILD = path.resolve(process.argv[2]);
const CHOSEN = new RegExp(process.argv[3] ?? "");
const CLANG = "clang++-19";
const FLAGS = ["-std=c++20", "-w", `-I${TOP}`, `-I${BUILD}/generated`];
const OWN_INCLUDE = /^#include "((?:approaches|bench|common|plots)\/.*)".*$/gm;

/**
 * @param {string} program
 * @param {string[]} words
 * @returns {string}
 */
function run(program, ...words) {
  return execFileSync(program, words, { cwd: TOP, encoding: "utf8", maxBuffer: Infinity });
}

/**
 * Leaves an unchanged file alone, so that it is not compiled again.
 * @param {string} name
 * @param {string[]} lines
 */
function write(name, lines) {
  const file = path.join(BUILD, "released", name);
  const text = lines.join("\n") + "\n";
  fs.mkdirSync(path.dirname(file), { recursive: true });
  if (!fs.existsSync(file) || fs.readFileSync(file, "utf8") !== text) fs.writeFileSync(file, text);
  return file;
}

/**
 * Each header comes after those that it includes, directly or not.
 * @param {string} commit
 */
function headersOf(commit) {
  /** @type {Map<string, Header>} */
  const headers = new Map();
  /** @type {(name: string) => Header} */
  const load = (name) => {
    const known = headers.get(name);
    if (known) return known;
    const text = run("git", "show", `${commit}:${name}`);
    const direct = [...text.matchAll(OWN_INCLUDE)].map((match) => load(match[1]));
    const includes = [...new Set(direct.flatMap((header) => [...header.includes, header]))];
    const header = { name, text, includes, declared: [] };
    headers.set(name, header);
    return header;
  };
  run("git", "ls-tree", "-r", "--name-only", commit).split("\n")
    .filter((name) => name.endsWith(".h") && !/testing(\.h$|\/)|\/compat\//.test(name))
    .forEach(load);
  return [...headers.values()];
}

/** @param {Header} header */
function macrosOf(header) {
  return [...header.text.matchAll(/^#define (\w+)/gm)].map((match) => match[1]);
}

/**
 * The whole release inside one namespace, so that it can stand beside today's code.
 * @param {Header[]} headers
 */
function copyOf(headers) {
  const texts = headers.flatMap((header, index) =>
    [`namespace header_${index} {}`, header.text.replace(/^#(include|pragma once).*$/gm, "")]);
  const macros = headers.flatMap(macrosOf).map((macro) => `#undef ${macro}`);
  return ["namespace released {", ...texts, "}", ...macros];
}

/**
 * Gives each header its declarations, from the syntax tree of copyOf(headers).
 * @param {Header[]} headers
 * @param {any} tree
 */
function shareOut(headers, tree) {
  let header = headers[0];
  /** @type {(parent: any, namespaces: string[]) => void} */
  const visit = (parent, namespaces) => {
    for (const node of children(parent, /Decl$/).filter((child) => !child.isImplicit)) {
      // Highway's namespace for the baseline instruction set depends on the compiler.
      const name = node.name?.replace(/^N_[A-Z0-9]+$/, "HWY_NAMESPACE");
      if (node.kind !== "NamespaceDecl") header.declared.push({ node, namespaces });
      else if (/^header_\d+$/.test(name)) header = headers[Number(name.slice("header_".length))];
      else visit(node, [...namespaces, name ?? ""]);
    }
  };
  visit(tree, []);
}

let functionCount = 0;

/**
 * Puts statements about each declaration in a function, in that declaration's namespace.
 * @param {Header} header
 * @param {(node: any, qualified: string) => string[]} statements
 * @param {string} origin For the compiler's messages.
 */
function about(header, statements, origin = `of the released ${header.name}`) {
  return header.declared.flatMap(({ node, namespaces }) => {
    const lines = statements(node, [...namespaces, node.name].filter(Boolean).join("::"));
    if (lines.length === 0) return [];
    return [`#line 1 "${node.name}, ${origin}"`,
      namespaces.map((name) => `namespace ${name} {`).join(" "),
      `[[gnu::used]] static void Use${++functionCount}() {`, ...lines, "}",
      "}".repeat(namespaces.length)];
  });
}

/**
 * A forward must also give the names that the released header's own includes gave.
 * @param {Header} header
 */
function clientOf(header) {
  const forwarded = !fs.existsSync(path.join(TOP, header.name));
  const given = forwarded ? header.includes : [];
  const macros = [header, ...given].flatMap(macrosOf).filter((macro) => !macro.endsWith("_H"));
  return [`#include "${header.name}"`,
    ...macros.map((macro) => `#ifndef ${macro}\n#error ${macro} is gone\n#endif`),
    ...about(header, (node) => uses(node)),
    ...given.flatMap((other) => about(other, (node, qualified) =>
      node.name && node.kind !== "NamespaceAliasDecl" ? [`using ::${qualified};`] : [],
    `which ${header.name} gave through ${other.name}`))];
}

/**
 * @param {string[]} files
 * @param {string[]} flags
 * @returns {Promise<number>} How many did not compile.
 */
async function compileEach(files, flags) {
  let failures = 0;
  const waiting = [...files];
  await Promise.all(os.cpus().map(async () => {
    for (let file; (file = waiting.shift());) {
      const words = [...flags, file];
      const error = await new Promise((resolve) => execFile(CLANG, words, resolve));
      if (!error) continue;
      failures++;
      console.error(`${file} does not compile:${error.message.replace(/.*/, "")}`);
    }
  }));
  return failures;
}

/**
 * @param {string} commit
 * @returns {Promise<number>} How many of its headers have broken.
 */
async function check(commit) {
  const headers = headersOf(commit);
  const libraries = headers.flatMap(({ text }) =>
    text.replace(OWN_INCLUDE, "").match(/^#include \S+/gm) ?? []);
  const prelude = write(`${commit}/prelude.h`,
    [...new Set(libraries), '#include "common/testing/released/client.h"']);
  run(CLANG, ...FLAGS, "-fpch-instantiate-templates", "-xc++-header", prelude, `-o${prelude}.pch`);
  const flags = [...FLAGS, "-fsyntax-only", "-include-pch", `${prelude}.pch`];

  const copy = write(`${commit}/copy.cc`, copyOf(headers));
  shareOut(headers, JSON.parse(
    run(CLANG, ...flags, "-Xclang", "-ast-dump=json", "-Xclang", "-ast-dump-filter=released", copy)
  ));
  write(`${commit}.cc`, [`#include "${prelude}"`, `#include "${copy}"`,
    ...headers.map(({ name }) => `#include "${name}"`),
    ...headers.flatMap((header) => about(header, (node, qualified) =>
      [...uses(node), ...comparisons(node, `::released::${qualified}`)])),
    "int main() {}"]);

  const clients = headers.filter(({ name }) => CHOSEN.test(name))
    .map((header) => write(`${commit}/${header.name}.cc`, clientOf(header)));
  if (clients.length === 0) throw new Error(`no released header matches ${CHOSEN}`);
  const broken = await compileEach(clients, flags);
  fs.rmSync(`${prelude}.pch`);
  console.log(`${commit}: ${clients.length - broken} of ${clients.length} headers work alone`);
  return broken;
}

async function main() {
  const commits = fs.readFileSync(path.join(__dirname, "releases.txt"), "utf8").match(/^\w+/gm);
  for (const commit of commits) {
    if (spawnSync("git", ["cat-file", "-e", `${commit}^{tree}`], { cwd: TOP }).status !== 0) {
      console.error(`this checkout's history does not reach the release ${commit}`);
      process.exitCode = process.exitCode ?? SKIPPED;
    } else if (await check(commit) > 0) {
      process.exitCode = 1;
    }
  }
}

main();
