// Mends a query's clipped and mistyped words from the book's own vocabulary.
import MiniSearch from "minisearch";
import { HAN, isPhrase, settings, stem } from "./terms.js";

const LATIN_WORD = /[a-z]{3,}/g;
const CHINESE_NAME = /^\p{sc=Han}{3,}$/u;

/** @type {(text: string) => string[]} */
const latinWords = (text) => {
  const lower = text.toLowerCase(); // with "log-likelihood" also as one word
  return [...lower.matchAll(LATIN_WORD), ...lower.matchAll(/[a-z]+-[a-z]+/g)]
    .map(([word]) => word.replace("-", ""));
};

/**
 * The part of the query that is the name with one inner character wrong, if there is one.
 * @type {(query: string, name: string) => string}
 */
function nearMiss(query, name) {
  for (let start = 0; start + name.length <= query.length; start++) {
    const typed = query.slice(start, start + name.length);
    const wrong = [...typed].filter((letter, i) => letter !== name[i]);
    const endsAgree = typed[0] === name[0] && typed.at(-1) === name.at(-1);
    if (wrong.length === 1 && HAN.test(wrong[0]) && endsAgree) return typed;
  }
  return "";
}

/**
 * @param {string} book all of its text
 * @param {(term: string) => boolean} isIndexed
 * @returns {(query: string) => string}
 */
export function speller(book, isIndexed) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const word of latinWords(`${book} ${settings.synonyms} ${settings.stop_words}`)) {
    uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const vocabulary = new MiniSearch({ fields: ["id"] });
  vocabulary.addAll([...uses.keys()].map((id) => ({ id })));
  const names = settings.synonyms.flat().filter((phrase) => CHINESE_NAME.test(phrase));

  /** @param {string} word */
  function respell(word) {
    if (uses.has(word.toLowerCase()) || isIndexed(stem(word)) || isPhrase(stem(word))) return word;
    const fuzzy = word.length < 5 ? 0 : word.length < 7 ? 1 : 2;
    const boostDocument = (/** @type {string} */ id) =>
      (id[0] === word[0].toLowerCase() ? 2 : 1) * (uses.get(id) ?? 1) ** 0.1;
    return vocabulary.search(word, { prefix: true, fuzzy, boostDocument })[0]?.id ?? word;
  }

  return (query) => {
    // An input method's usual slip is one character that sounds the same.
    for (const name of names) {
      const typed = nearMiss(query, name);
      if (typed && !book.includes(typed) && !isPhrase(typed)) query = query.replace(typed, name);
    }
    return query.replace(/[A-Z]*[a-z]{3,}|[A-Z]{4,}/g, respell);
  };
}
