// Which sections a query finds, and how well. search.js shows them.
/* exported SearchQuery */
"use strict";

class SearchQuery {
  /** @param {string} typed */
  constructor(typed) {
    const words = SearchQuery.fold(typed)
      .replace(/\b([a-z])[ *]*log ?(?:\(([a-z])\)|([a-z])\b)/g, "$1 log $2$3")
      .split(/[\s"]+/).filter(Boolean);
    /** @param {string} text */
    const whole = (text) => (/^\w/.test(text) ? "\\b" : "") + SearchQuery.spellings(text) +
      (/[a-z]{3}$/.test(text) ? "s?" : "") + (/\w$/.test(text) ? "(?!\\w)" : "");
    this.words = words.map((word) =>
      ({ part: RegExp(SearchQuery.spellings(word), "g"), whole: RegExp(whole(word), "g") }));
    this.phrase = RegExp(whole(words.join(" ")));
  }

  /**
   * In lower case, without accents and with a keyboard's punctuation, at the same length.
   * @param {string} text
   */
  static fold(text) {
    return text.replace(/[·×]/g, "*").replace(/[\u00c0-\u024f]/g, (one) => one.normalize("NFD")[0])
      .replace(/[‘’ʼ]/g, "'").replace(/[“”„]/g, '"').replace(/[−–—]/g, "-").toLowerCase();
  }

  /**
   * A pattern for folded text, both as a keyboard types it and as a page sets it: n^2 and n².
   * @param {string} text
   */
  static spellings(text) {
    const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    /** @type {Record<string, string | undefined>} */
    const OTHERS = {
      "<=": "≤", ">=": "≥", "!=": "≠", " ": "-", "can't": "cannot", "n't": " not",
    };
    const PARTS = /(?:\^|\*\*)(\d+)|([⁰¹²³⁴-⁹]+)|sqrt(?:\((\w+)\))?|[<>!]=|(?:ca)?n't|./g;
    return text.replace(PARTS, (part, typedPower, setPower, radicand = "") => {
      let other = part.startsWith("sqrt") ? `√${radicand}` : OTHERS[part];
      if (typedPower) other = Array.from(typedPower, (digit) => RAISED[Number(digit)]).join("");
      if (setPower) other = `\\^${Array.from(setPower, (digit) => RAISED.indexOf(digit)).join("")}`;
      const literal = part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      return other ? `(?:${literal}|${other})` : literal;
    });
  }

  /**
   * 0 unless the section has every word. A heading counts for most, and so do the words in a row.
   * A part of a word, as TLE is of "little", counts for less than any whole one.
   * @param {{page: string, heading: string, text: string}} section
   */
  score(section) {
    const [page, heading, text] =
      [section.page, section.heading, section.text].map(SearchQuery.fold);
    /** @param {RegExp} word */
    const points = (word) => {
      const inHeading = heading.match(word)?.[0];
      return (inHeading ? 10 + 20 * inHeading.length / heading.length : 0) +
        (page.match(word) ? 2 : 0) + Math.min(text.match(word)?.length || 0, 4);
    };
    const each = this.words.map(({ whole, part }) => points(whole) || points(part) / 400);
    if (each.includes(0)) return 0;
    const total = each.reduce((sum, one) => sum + one, 0);
    return this.phrase.test(`${heading} ${text}`) ? 5 * total : total;
  }

  /**
   * What to mark in a section's text: the words in a row, or else each of them.
   * @param {string} folded
   */
  marks(folded) {
    if (this.phrase.test(folded)) return RegExp(`(${this.phrase.source})`);
    const found = this.words.map(({ whole, part }) => (folded.match(whole) ? whole : part).source);
    return RegExp(`(${found.join("|")})`);
  }
}
