// The draft in the student's box. Each edit is saved at once, and whatever is replaced is kept.
import { send } from "./api.js";
import { makeCodeBox } from "./code_box.js";
import { followLine } from "./named_lines.js";
import { attempt, byId, make, redraw } from "./page.js";

/** @typedef {import("./drafts.js").Program} Program */

const MAX_FILE_BYTES = 256 * 1024;
/** @type {Record<string, string | undefined>} By a file's extension. */
const LANGUAGES = { cpp: "cpp", cc: "cpp", cxx: "cpp", c: "c", py: "py", pas: "pas", pp: "pas" };
const WHOLE_PROGRAM = /\bint\s+main\s*\(|^end\.|\binput\(\)|\bsys\.stdin\b/im;

/**
 * @typedef {object} OpenDraft
 * @property {import("./drafts.js").Drafts} drafts
 * @property {string} problem
 * @property {string} saved The source that this tab last read or wrote.
 * @property {Set<string>} starters Those that the box has held.
 * @property {Map<string, string>} fileNames By source, so that an undo brings the language back.
 */
/** @type {OpenDraft | undefined} */
let open;
let stem = "main";

const box = makeCodeBox({
  edited(retraced) {
    const name = retraced && open?.fileNames.get(box.text());
    if (name) setFileName(name);
    note("");
    save();
  },
  // Beside the starter, a whole program would make two.
  takesPaste(pasted) {
    if (hasWork() || !WHOLE_PROGRAM.test(pasted)) return false;
    replace({ file_name: fileName(), source: pasted });
    return true;
  },
});

const fileName = () => `${stem}.${byId("language").value}`;
const hasWork = () => box.text().trim() !== "" && !open?.starters.has(box.text());
// An untouched starter is no draft: only its language is worth keeping.
const work = () => ({ file_name: fileName(), source: hasWork() ? box.text() : "" });

/** @param {string} name */
function setFileName(name) {
  const dot = name.lastIndexOf(".");
  stem = name.slice(0, dot);
  byId("language").value = LANGUAGES[name.slice(dot + 1).toLowerCase()] || "cpp";
  box.setLanguage(byId("language").value);
}

/** @param {(Node | string)[]} parts */
function note(...parts) {
  byId("draft-note").replaceChildren(...parts);
  byId("draft-note").hidden = !parts[0];
}

/**
 * @param {string} text
 * @param {() => void} action
 */
function button(text, action) {
  const made = make("button", { type: "button" }, text);
  made.addEventListener("click", action);
  return made;
}

/** @param {import("./drafts.js").EarlierDraft} earlier */
function describe({ file_name: name, source, kept_at: time }) {
  const lines = source.trimEnd().split("\n").length;
  const when = new Date(time)
    .toLocaleString([], { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
  return `${name}, ${lines} ${lines === 1 ? "line" : "lines"}, replaced on ${when}`;
}

function showKept() {
  byId("unsaved").hidden = !open?.drafts.hasUnsaved();
  const earlier = open ? open.drafts.earlier(open.problem) : [];
  redraw("earlier", earlier, () => earlier.map((program) =>
    make("li", {}, button("Open", () => replace(program)), ` ${describe(program)}`)));
}

function save() {
  if (!open) return;
  const { drafts, problem } = open;
  const stored = drafts.read(problem);
  const mine = work();
  // A tab that was asleep may not have heard of the other's edit.
  if (stored?.source && stored.source !== open.saved && stored.source !== mine.source) {
    drafts.keepEarlier(problem, stored);
    note("Another tab had changed this draft. Its version is under Earlier drafts.");
  }
  drafts.write(problem, mine);
  open.saved = mine.source;
  showKept();
}

/** @param {Program} program */
function show({ file_name: name, source }) {
  open?.fileNames.set(box.text(), fileName());
  setFileName(name);
  box.replace(source);
  open?.fileNames.set(box.text(), fileName());
}

/** @param {Program} program */
function replace(program) {
  if (!open) return;
  const old = work();
  show(program);
  note("");
  if (old.source && old.source !== box.text()) {
    open.drafts.keepEarlier(open.problem, old);
    note("What was in the box is under Earlier drafts.");
  }
  save();
}

/** @returns {Promise<Program | undefined>} None if the student has moved on meanwhile. */
async function fetchStarter() {
  const asked = open;
  const language = byId("language").value;
  if (!asked) return undefined;
  const route = `/api/problems/${encodeURIComponent(asked.problem)}/starter.${language}`;
  const source = await (await send(route, null)).text();
  asked.starters.add(source);
  if (open !== asked || language !== byId("language").value) return undefined;
  return { file_name: `main.${language}`, source };
}

function offerStarter() {
  if (hasWork()) return;
  attempt("hand-in", async () => {
    const starter = await fetchStarter();
    if (!starter || hasWork()) return;
    if (box.text()) return show(starter);
    setFileName(starter.file_name);
    box.reset(starter.source);
  });
}

function followOtherTabs() {
  const stored = open?.drafts.read(open.problem);
  if (open && stored && (stored.source !== open.saved || stored.file_name !== fileName())) {
    open.saved = stored.source;
    show(stored);
    note("This draft was changed in another tab. The box shows the newer version.");
    offerStarter();
  }
  showKept();
}

/** @returns {{problem: string} & Program} */
export function draft() {
  return { problem: open?.problem ?? "", file_name: fileName(), source: box.text() };
}

// Whether changing the box now could interrupt the student.
export function isInUse() {
  return hasWork() || box.hasFocus();
}

/**
 * Without a draft, the problem's starter, in the language that is chosen.
 * @param {import("./drafts.js").Drafts} drafts
 * @param {string} problem
 */
export function openDraft(drafts, problem) {
  const stored = drafts.read(problem);
  open = { drafts, problem, saved: stored?.source ?? "",
    starters: new Set(), fileNames: new Map() };
  setFileName(stored?.file_name ?? `main.${byId("language").value}`);
  box.reset(open.saved);
  note("");
  showKept();
  offerStarter();
}

// Nothing of it stays on the page, for the next student at this computer.
export function closeDraft() {
  open = undefined;
  setFileName("main.cpp");
  box.reset("");
  note("");
  showKept();
}

/**
 * @param {Program} program
 * @returns {boolean} False if the student would rather not.
 */
export function replaceDraft({ file_name: name, source }) {
  const differs = hasWork() && box.text() !== source.replace(/\r\n?/g, "\n");
  if (differs && !confirm("Replace the program in the box? It is kept under Earlier drafts.")) {
    return false;
  }
  replace({ file_name: name, source });
  byId("send").scrollIntoView({ block: "nearest" });
  return true;
}

/**
 * The draft may have been edited since it was handed in. It is then the draft's line that is shown.
 * @param {Program} handedIn
 * @param {number} line
 */
export function showLine(handedIn, line) {
  const openAsItWas = () => {
    if (replaceDraft(handedIn)) box.goToLine(line);
  };
  const found = hasWork() && followLine(line, handedIn.source, box.text());
  if (!found) return openAsItWas();
  note("");
  if (found.edited) {
    note(`You have changed line ${line} since that attempt. `,
      button("Open it as handed in", openAsItWas));
  } else if (found.line !== line) {
    note(`Line ${line} of that attempt is now line ${found.line}.`);
  }
  box.goToLine(found.line);
}

/** @param {File} file */
async function openFile(file) {
  const extension = file.name.split(".").pop() || "";
  if (!LANGUAGES[extension.toLowerCase()]) {
    throw new Error("choose the source itself: a .cpp, .c, .py or .pas file, such as main.cpp");
  }
  if (file.size > MAX_FILE_BYTES) throw new Error("that file is too large for a program");
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad's "Unicode" starts with one of these.
  const encoding = { 0xFF: "utf-16le", 0xFE: "utf-16be" }[bytes[0]] || "utf-8";
  replaceDraft({ file_name: file.name, source: new TextDecoder(encoding).decode(bytes) });
}

byId("language").addEventListener("change", () => {
  box.setLanguage(byId("language").value);
  // Some paste first, and choose the language after.
  note(hasWork() ? "Your program stays. For a new one in this language, use the starter." : "");
  save();
  offerStarter();
});
byId("starter").addEventListener("click", () => attempt("hand-in", async () => {
  const before = box.text();
  const starter = await fetchStarter();
  // On a slow network, they may have gone on typing.
  if (starter && starter.source !== before && box.text() === before) replaceDraft(starter);
}));
byId("choose").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", async () => {
  const [file] = byId("file").files || [];
  if (file) await attempt("hand-in", () => openFile(file));
  byId("file").value = "";  // So that the same file, once mended, can be chosen again.
});
byId("undo").addEventListener("click", () => box.retrace("undo"));
byId("redo").addEventListener("click", () => box.retrace("redo"));
byId("erase-drafts").addEventListener("click", () => {
  if (!open || !confirm("Delete your drafts of every problem? Your attempts are kept.")) return;
  open.drafts.erase();
  openDraft(open.drafts, open.problem);
});

window.addEventListener("storage", followOtherTabs);
window.addEventListener("pageshow", followOtherTabs);
document.addEventListener("visibilitychange", followOtherTabs);
window.addEventListener("beforeunload", (event) => {
  if (open?.drafts.hasUnsaved()) event.preventDefault();
});
