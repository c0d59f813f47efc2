// Which sections answer a query. MiniSearch scores them; the weights are the book's.
import MiniSearch from "minisearch";
import { speller } from "./spelling.js";
import { pairs, settings, tokens, units, whole, words } from "./terms.js";

/** @typedef {{location: string, page: string, title: string, text: string, tags: string[]}} Section */
/** @typedef {import("./terms.js").Token} Token */
/** @typedef {{section: Section, score: number}} Hit */

const FIELDS = { names: 8, keywords: 2, title: 1.5, text: 1, topic: 0.7, code: 0.7 };
const CLAUSE_END = /[,;，。；、]|\. /;
// These mention everything and teach nothing first.
const SECOND_HAND = /#(exercises|summary|terms|sources|interview|try)$/;
const REPEATING = /^(recipes|labs|cheat-sheet|misconceptions|glossary)\//;
const CHINESE_WORD = /^\p{sc=Han}+$/u;
const MOST_HITS = 30;

/** @type {(location: string) => number} */
const standing = (location) =>
  (SECOND_HAND.test(location) ? 0.7 : 1) * (REPEATING.test(location) ? 0.8 : 1);

/**
 * @param {Section[]} sections
 * @returns {(query: string) => {hits: Hit[], terms: Set<string>}}
 */
export function ranker(sections) {
  const byLocation = new Map(sections.map((section) => [section.location, section]));
  const documents = sections.map(({ location, page, title, text, tags }, id) => {
    const { keywords = "", code = "" } = settings.sections[location] ?? {};
    const own = location === page ? tags.join() : "", chapter = byLocation.get(page);
    const topic = `${chapter?.title}, ${chapter?.tags}`;
    return {
      id,
      title,
      text,
      code,
      topic,
      keywords: `${own},${keywords}`,
      names: [title, own, keywords].join(),
    };
  });
  const index = new MiniSearch({
    fields: Object.keys(FIELDS),
    tokenize: (text, field) =>
      text.split(CLAUSE_END).flatMap((clause) =>
        field === "names" ? whole(clause) : tokens(clause).map(({ term }) => term)
      ),
    // MiniSearch scans a tree's branches one by one. With a branch for each Chinese character,
    // WebKit takes seconds; spelt in ASCII, the terms branch little.
    processTerm: (term) => encodeURIComponent(term),
    searchOptions: { tokenize: (term) => [term], boost: FIELDS },
  });
  index.addAll(documents);
  const holders = (/** @type {string} */ term) => index.search(term).length;
  const isIndexed = (/** @type {string} */ term) => holders(term) > 0;
  const respell = speller(documents.flatMap(Object.values).join(" "), isIndexed);

  return (query) => {
    const asked = respell(query), singles = units(words(asked));
    const known = (/** @type {Token} */ { term }) => isIndexed(term);
    if (singles.filter(known).length < singles.length / 2) return { hits: [], terms: new Set() };

    /** @type {Map<string, number>} */
    const weights = new Map(singles.length ? [[whole(asked), 1]] : []);
    const doubles = pairs(singles).filter(known);
    for (const { term } of doubles) weights.set(term, CHINESE_WORD.test(term) ? 1 : 0.5);
    for (const { term, start } of singles) {
      // A Chinese character says little, and nothing more once it is part of a word.
      const inWord = doubles.some((pair) =>
        CHINESE_WORD.test(pair.term) && pair.start <= start && start < pair.end
      );
      if (!inWord) weights.set(term, CHINESE_WORD.test(term) ? 0.3 : 1);
    }
    // A rare term says more of what is wanted than several common ones, which MiniSearch favours.
    for (const [term, weight] of weights) {
      weights.set(term, weight * Math.log(1 + sections.length / (1 + holders(term))));
    }
    const results = index.search({ queries: [...weights.keys()] }, {
      boostDocument: (id, term) =>
        standing(sections[id].location) * (weights.get(decodeURIComponent(term)) ?? 1),
    });
    const hits = results.slice(0, MOST_HITS)
      .map(({ id, score }) => ({ section: sections[id], score }));
    return { hits, terms: new Set(weights.keys()) };
  };
}
