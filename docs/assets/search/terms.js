// Cuts text into the terms that search compares. Pages and queries go through the same steps.
import { stemmer } from "stemmer";

/**
 * @typedef {object} Settings what the build puts above the worker; see src/mlemap/search.py
 * @property {string[][]} synonyms
 * @property {string[]} stop_words
 * @property {Record<string, string>} simplified the book's form of each traditional character
 * @property {Record<string, {keywords: string, code: string}>} sections
 */
/** @type {Settings} */
export const settings = Reflect.get(globalThis, "searchSettings");

/** @typedef {{term: string, start: number, end: number}} Token */

export const HAN = /\p{sc=Han}/u;
// Chinese has no spaces, so each character is a word. BayesianRidge is two.
const WORD = /\p{sc=Han}|\p{sc=Greek}|\d+(?:\.\d+)?|[A-Z]*[a-zß-ÿ]+\d*|[A-Z]+\d*/gu;
const LONGEST_PHRASE = 8; // words

/** @type {Map<string, string>} stemming each use of a word afresh would slow the first search */
const stems = new Map();

/** @param {string} word */
export function stem(word) {
  let found = stems.get(word);
  if (found === undefined) {
    const american = word.toLowerCase().replace(/(\w{3})is(?=e|ing|at)/, "$1iz");
    stems.set(word, found = stemmer(american));
  }
  return found;
}

/** @type {(text: string) => Token[]} */
export const words = (text) =>
  [...text.matchAll(WORD)].map(({ 0: word, index }) => (
    { term: stem(word), start: index, end: index + word.length }
  ));

/** @type {(run: Token[]) => Token} */
const joined = (run) => (
  { term: run.map(({ term }) => term).join(""), start: run[0].start, end: run[run.length - 1].end }
);

const STOP = "";
/** @type {Map<string, string>} the term that stands for each stop word and synonym */
const phrases = new Map();
for (const word of settings.stop_words) phrases.set(joined(words(word)).term, STOP);
for (const group of settings.synonyms) {
  for (const phrase of group) phrases.set(joined(words(phrase)).term, `=${group[0]}`);
}

/** @type {(term: string) => boolean} */
export const isPhrase = (term) => phrases.has(term);

/**
 * The longest stop word or synonym that these words begin with.
 * @param {Token[]} run
 */
function leadingPhrase(run) {
  let found, letters = "";
  for (const [i, { term }] of run.entries()) {
    const name = phrases.get(letters += term);
    if (name !== undefined) found = { name, length: i + 1 };
  }
  return found;
}

/** @type {(run: Token[]) => Token[]} */
export const pairs = (run) => run.slice(1).map((token, i) => joined([run[i], token]));

/**
 * The words, without stop words, and with one term for any phrase in a group of synonyms.
 * @param {Token[]} all
 */
export function units(all) {
  const found = [];
  for (let i = 0; i < all.length;) {
    const { name, length } = leadingPhrase(all.slice(i, i + LONGEST_PHRASE)) ?? { length: 1 };
    const unit = joined(all.slice(i, i + length));
    if (name !== STOP) found.push({ ...unit, term: name ?? unit.term });
    i += length;
  }
  return found;
}

/** One term for all of a short text, in any order of its words. @param {string} text */
export const whole = (text) => `"${units(words(text)).map(({ term }) => term).sort().join()}`;

/**
 * All that a text is found by. Pairs of neighbours find phrases, Chinese words and "loglikelihood".
 * @param {string} text
 */
export function tokens(text) {
  const plain = words(text), merged = units(plain);
  const all = [...plain, ...pairs(plain), ...merged, ...pairs(merged)];
  return [...new Map(all.map((token) => [token.start + token.term, token])).values()];
}
