// What every page needs. Text reaches a page only through make() and say(), and so stays text.
import { watchCause } from "./refusals.js";

/**
 * @param {string} id
 * @returns {HTMLInputElement} The widest of the kinds that the pages use.
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return /** @type {HTMLInputElement} */ (element);
}

/**
 * @param {string} tag
 * @param {Record<string, string | undefined>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/**
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * @param {string} value
 * @param {string} text
 */
export function option(value, text = value) {
  return make("option", { value }, text);
}

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * Draws an element again only if what it shows has changed, so that a selection or the focus stays.
 * @param {string} id
 * @param {unknown} shown
 * @param {() => (Node | string)[]} draw
 */
export function redraw(id, shown, draw) {
  const text = JSON.stringify(shown);
  if (drawn.get(id) === text) return;
  // A click is lost if its button is replaced while it is held down. The next refresh will do.
  if (byId(id).querySelector("a:active, button:active, summary:active")) return;
  drawn.set(id, text);
  byId(id).replaceChildren(...draw());
}

/** @param {unknown} error */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return `${text[0].toUpperCase()}${text.slice(1).replace(/\.$/, "")}.`;
}

/**
 * Until its cause has gone, or anything in the form is changed.
 * @param {Element} form
 * @param {Element} place
 * @param {unknown} error
 */
async function showError(form, place, error) {
  const hasGone = await watchCause(error);
  const text = document.createTextNode(sentence(error));
  place.replaceChildren(text);
  place.scrollIntoView({ block: "nearest" });
  for (const type of ["input", "change"]) {
    form.addEventListener(type, () => text.remove(), { capture: true, once: true });
  }
  const watch = async () => {
    if (await hasGone?.()) text.remove();
    if (hasGone && text.isConnected) watch();
  };
  watch();
}

/**
 * Runs an action of a form, and shows in the form why it failed.
 * @param {string} formId
 * @param {() => Promise<void>} action
 */
export async function attempt(formId, action) {
  const place = /** @type {Element} */ (byId(formId).querySelector(".error"));
  place.textContent = "";
  try {
    await action();
  } catch (error) {
    await showError(byId(formId), place, error);
  }
}

/**
 * The second click would undo the first, or land on whatever has taken the control's place.
 * @param {Element} within
 * @param {string} controls A selector.
 */
export function ignoreDoubleClicks(within, controls) {
  within.addEventListener("click", (event) => {
    const { detail: clicks, target } = /** @type {MouseEvent} */ (event);
    if (clicks < 2 || !(/** @type {Element} */ (target).closest(controls))) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}

/**
 * A second press does nothing until the first has had its answer.
 * @param {string} formId
 * @param {() => Promise<void>} action
 */
export function onSubmit(formId, action) {
  let sending = false;
  ignoreDoubleClicks(byId(formId), "button:not([type=button])");
  byId(formId).addEventListener("submit", (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    attempt(formId, action).then(() => sending = false);
  });
}

/**
 * Calls `refresh` every two seconds while the page is in view, through any loss of the connection.
 * @param {() => Promise<void>} refresh
 * @returns {() => Promise<void>} Has it called at once, after any call that is under way.
 */
export function keepFresh(refresh) {
  let timer = 0;
  let last = Promise.resolve();
  const now = () => last = last.then(async () => {
    clearTimeout(timer);
    try {
      await refresh();
      byId("offline").hidden = true;
    } catch (error) {
      say("offline", `${sentence(error)} Trying again…`);
      byId("offline").hidden = false;
    }
  }).then(() => {
    timer = setTimeout(() => document.hidden || now(), 2000);
  });
  document.addEventListener("visibilitychange", now);
  window.addEventListener("hashchange", now);
  window.addEventListener("pageshow", now);
  return now;
}
