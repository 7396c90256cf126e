// localStorage, which may be full: what does not fit is kept for as long as the page is open.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  return unsaved.get(key) ?? localStorage.getItem(key);
}

/**
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  unsaved.set(key, text);
  for (const [waiting, its] of unsaved) {
    try {
      localStorage.setItem(waiting, its);
      unsaved.delete(waiting);
    } catch (full) {
      // There may be room next time.
    }
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  localStorage.removeItem(key);
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])]
    .filter((key) => key.startsWith(prefix));
}

/** @param {string} prefix */
export function hasUnsavedUnder(prefix) {
  return [...unsaved.keys()].some((key) => key.startsWith(prefix));
}
