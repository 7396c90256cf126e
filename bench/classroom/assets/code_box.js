// The box for a program: CodeMirror, or the bare textarea where the server has none to give.
import { byId } from "./page.js";

/**
 * @typedef {object} CodeBox
 * @property {() => string} text
 * @property {(text: string) => void} reset With nothing to undo.
 * @property {(text: string) => void} replace As one step that can be undone.
 * @property {(extension: string) => void} setLanguage
 * @property {(line: number) => void} goToLine From 1.
 * @property {(step: "undo" | "redo") => void} retrace
 * @property {() => boolean} hasFocus
 *
 * @typedef {object} Listeners
 * @property {(retraced: boolean) => void} edited Not called for reset() and replace().
 * @property {(pasted: string) => boolean} takesPaste True if it has dealt with the text.
 */

const STARTERS_GAP = "Your code goes here";
/** @type {Record<string, {mode: string, indentUnit: number}>} The starters indent so too. */
const MODES = {
  cpp: { mode: "text/x-c++src", indentUnit: 2 }, c: { mode: "text/x-csrc", indentUnit: 2 },
  py: { mode: "text/x-python", indentUnit: 4 }, pas: { mode: "text/x-pascal", indentUnit: 2 } };

/**
 * Tab indents, but straight after Esc it moves on, so that the keyboard is never trapped.
 * @param {HTMLElement} element
 * @param {(back: boolean) => void} indent
 */
function onTab(element, indent) {
  let escaped = false;
  element.addEventListener("focusin", () => escaped = false);
  element.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && !escaped && !event.ctrlKey && !event.altKey && !event.metaKey) {
      event.preventDefault();
      indent(event.shiftKey);
    }
    if (event.key !== "Shift") escaped = event.key === "Escape";
  });
}

/**
 * @param {any} CodeMirror
 * @param {Listeners} listeners
 * @returns {CodeBox}
 */
function richBox(CodeMirror, { edited, takesPaste }) {
  const editor = CodeMirror.fromTextArea(byId("source"), {
    lineNumbers: true, lineWrapping: true, matchBrackets: true, theme: "classroom",
    screenReaderLabel: "Your program",
    // A dropped file would land in the middle of the draft.
    allowDropFileTypes: [], extraKeys: { Tab: false, "Shift-Tab": false } });
  const element = editor.getWrapperElement();
  const unmark = () => editor.eachLine((/** @type {unknown} */ line) => {
    editor.removeLineClass(line, "wrap", "named-line");
  });
  onTab(element, (back) => {
    if (back) return editor.indentSelection("subtract");
    if (editor.somethingSelected()) return editor.indentSelection("add");
    const unit = editor.getOption("indentUnit");
    // Python refuses a mixture, so a file that came with tabs goes on with them.
    editor.replaceSelection(editor.getOption("indentWithTabs") ? "\t" :
      " ".repeat(unit - editor.getCursor().ch % unit), "end", "+input");
  });
  editor.addKeyMap({ Backspace: () => {
    const { line, ch } = editor.getCursor();
    const before = editor.getLine(line).slice(0, ch);
    if (editor.somethingSelected() || !/^ +$/.test(before)) return CodeMirror.Pass;
    const step = ch % editor.getOption("indentUnit") || editor.getOption("indentUnit");
    editor.replaceRange("", { line, ch: ch - step }, { line, ch }, "+delete");
  } });
  editor.on("paste", (/** @type {unknown} */ _, /** @type {ClipboardEvent} */ event) => {
    if (takesPaste(event.clipboardData?.getData("text/plain") || "")) event.preventDefault();
  });
  editor.on("changes", (/** @type {unknown} */ _, /** @type {{origin: string}[]} */ [change]) => {
    editor.save();
    editor.operation(unmark);
    const tabs = /^\t/m.test(editor.getValue()) && editor.getMode().name === "python";
    if (tabs !== editor.getOption("indentWithTabs")) editor.setOption("indentWithTabs", tabs);
    if (change.origin !== "setValue") edited(["undo", "redo"].includes(change.origin));
  });
  // It measures nothing while it is hidden.
  new ResizeObserver(() => editor.refresh()).observe(element);
  /** @param {string} text */
  const replace = (text) => {
    editor.setValue(text);
    const line = text.split("\n").findIndex((each) => each.includes(STARTERS_GAP));
    if (line < 0) return;
    editor.scrollTo(0, editor.heightAtLine(line, "local") - element.clientHeight / 2);
  };
  return {
    text: () => editor.getValue(),
    reset(text) {
      replace(text);
      editor.clearHistory();
    },
    replace,
    setLanguage(extension) {
      for (const [name, value] of Object.entries(MODES[extension])) editor.setOption(name, value);
    },
    goToLine(number) {
      const line = number - 1;
      editor.operation(unmark);
      editor.addLineClass(line, "wrap", "named-line");
      editor.focus();
      editor.setCursor(line, editor.getLine(line).search(/\S|$/));
      editor.scrollIntoView(null, element.clientHeight / 3);
      element.scrollIntoView({ block: "nearest" });
    },
    retrace: (step) => editor.execCommand(step),
    hasFocus: () => element.contains(document.activeElement),
  };
}

/**
 * @param {Listeners} listeners
 * @returns {CodeBox}
 */
function plainBox({ edited, takesPaste }) {
  const area = byId("source");
  byId("plain").hidden = false;
  onTab(area, (back) => {
    if (back || area.selectionStart !== area.selectionEnd) return;
    document.execCommand("insertText", false, "    ");
  });
  area.addEventListener("input", () => edited(false));
  area.addEventListener("paste", (event) => {
    if (takesPaste(event.clipboardData?.getData("text/plain") || "")) event.preventDefault();
  });
  const setText = (/** @type {string} */ text) => area.value = text;
  return {
    text: () => area.value,
    reset: setText,
    replace: setText,
    setLanguage() {},
    goToLine(number) {
      const lines = area.value.split("\n");
      const end = lines.slice(0, number).join("\n").length;
      area.focus();
      area.setSelectionRange(end - lines[number - 1].length, end);
      area.scrollTop = area.scrollHeight * (number - 1) / lines.length - area.clientHeight / 2;
    },
    retrace(step) {
      area.focus();
      document.execCommand(step);
    },
    hasFocus: () => document.activeElement === area,
  };
}

/** @param {Listeners} listeners */
export function makeCodeBox(listeners) {
  const { CodeMirror } = /** @type {any} */ (window);
  return CodeMirror ? richBox(CodeMirror, listeners) : plainBox(listeners);
}
