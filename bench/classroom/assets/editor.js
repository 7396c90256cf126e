// The student's box for a program. Each problem has its own draft, which outlives a reload.
import { send } from "./api.js";
import { attempt, byId } from "./page.js";

const DRAFT = "digitlab-draft-";
const MAX_FILE_BYTES = 256 * 1024;
/** @type {Record<string, string | undefined>} By a file's extension. */
const LANGUAGES = { cpp: "cpp", cc: "cpp", cxx: "cpp", c: "c", py: "py", pas: "pas", pp: "pas" };

let problem = "";
let stem = "main";

/** @returns {{problem: string, file_name: string, source: string}} */
export function draft() {
  return { problem, file_name: `${stem}.${byId("language").value}`, source: byId("source").value };
}

function save() {
  localStorage.setItem(DRAFT + problem, JSON.stringify(draft()));
}

/** @param {{file_name: string, source: string}} program */
function fill({ file_name: name, source }) {
  const dot = name.lastIndexOf(".");
  stem = name.slice(0, dot);
  byId("language").value = LANGUAGES[name.slice(dot + 1).toLowerCase()] || "cpp";
  byId("source").value = source;
}

/**
 * @param {string} name
 * @param {boolean} keep What is in the box, if the problem has no draft: some paste, then choose.
 */
export function openDraft(name, keep = false) {
  if (name === problem) return;
  problem = name;
  const saved = localStorage.getItem(DRAFT + name);
  if (saved || !keep) fill(saved ? JSON.parse(saved) : { file_name: "main.cpp", source: "" });
  else save();
}

/** @param {{file_name: string, source: string}} program */
export function replaceDraft(program) {
  const old = byId("source").value;
  if (old.trim() && old !== program.source && !confirm("Replace the program in the box?")) return;
  fill(program);
  save();
  byId("source").scrollIntoView({ block: "nearest" });
}

// For the next student at this computer.
export function forgetDrafts() {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(DRAFT)) localStorage.removeItem(key);
  }
  problem = "";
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
  fill({ file_name: file.name, source: new TextDecoder(encoding).decode(bytes) });
  save();
}

byId("source").addEventListener("input", save);
byId("language").addEventListener("change", save);
byId("choose").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", async () => {
  const [file] = byId("file").files || [];
  if (file) await attempt("hand-in", () => openFile(file));
  byId("file").value = "";  // So that the same file, once mended, can be chosen again.
});
byId("starter").addEventListener("click", () => attempt("hand-in", async () => {
  const response = await send(`/api/problems/${problem}/starter.cpp`, null);
  replaceDraft({ file_name: "main.cpp", source: await response.text() });
}));
