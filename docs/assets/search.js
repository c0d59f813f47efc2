// The worker behind Material's search box. It matches substrings, so Chinese needs no word
// segmenter, and it treats each group of synonyms in strings.toml as one term.

/** @typedef {{location: string, title: string, text: string, tags?: string[]}} Section */
/** @typedef {Section & {page: string, folded: {title: string, text: string}}} Indexed */

const SETUP = 0, READY = 1, QUERY = 2, RESULT = 3; // Material's message types
const LONGEST_QUERY = 100;
const TEASER = 140;
const FILLER = /为什么|什么|怎么|怎样|如何|[的和与是吗呢]/g;

/** @type {Indexed[]} */
let sections = [];
let wholeBook = "";

/**
 * Case, hyphens and -ize spellings do not matter. The length is kept, so positions carry over.
 * @param {string} text
 */
const fold = (text) =>
  text.replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[-–_]/g, " ").replace(/iz(?=[aei])/g, "is").replaceAll("’", "'");

/** @type {(a: string, b: string) => number} */
const longestFirst = (a, b) => b.length - a.length;

/** @type {string[][]} */
const GROUPS = Reflect.get(globalThis, "synonyms"); // the build puts them above this file
const synonyms = GROUPS.map((group) => group.map(fold).sort(longestFirst));

/**
 * The index keeps a few tags, and a worker has no HTML parser.
 * @param {string} html
 */
const textOf = (html) =>
  html.replace(/<\/?(?:code|sub|sup)>/g, "").replace(/(?:<[^>]+>|\s)+/g, " ").trim()
    .replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

/**
 * A Latin term starts a word, and a short one such as MAP also ends it.
 * @param {string} term
 */
function pattern(term) {
  const start = /^\w/.test(term) ? "\\b" : "";
  const end = /^\w{1,3}$/.test(term) ? "s?\\b" : "";
  return start + term.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll(" ", " ?") + end;
}

/**
 * A run of Chinese, cut into the longest pieces that the book contains.
 * @param {string} run
 * @returns {string[]}
 */
function pieces(run) {
  for (let length = run.length; length > 1; length--) {
    for (let start = 0; start + length <= run.length; start++) {
      const piece = run.slice(start, start + length);
      if (wholeBook.includes(piece)) {
        return [...pieces(run.slice(0, start)), piece, ...pieces(run.slice(start + length))];
      }
    }
  }
  return [];
}

/** @param {string} query */
function termsOf(query) {
  let rest = fold(query.slice(0, LONGEST_QUERY).normalize("NFKC"));
  /** @type {string[][]} */
  const terms = [];
  for (const phrase of synonyms.flat().sort(longestFirst)) {
    const shorter = rest.replace(new RegExp(`${pattern(phrase)}(?![a-z])`), " ");
    if (shorter !== rest) terms.push(synonyms.find((group) => group.includes(phrase)) ?? []);
    rest = shorter;
  }
  for (const run of rest.replace(FILLER, " ").match(/\p{sc=Han}+/gu) ?? []) {
    const lone = run.length === 1 && !terms.length;
    terms.push(...(lone ? [run] : pieces(run)).map((piece) => [piece]));
  }
  for (const word of rest.match(/[\p{sc=Latin}\p{sc=Greek}\d]+(\.\d+)?/gu) ?? []) {
    terms.push([word.replace(/(?<=\w{4})(ing|ed|s)$/, "")]);
  }
  return terms.map((group) => new RegExp(group.map(pattern).join("|"), "g"));
}

/** @type {(text: string, term: RegExp) => number} */
const count = (text, term) => text.match(term)?.length ?? 0;

/** @type {(text: string, terms: RegExp) => string} */
function marked(text, terms) {
  const escape = (/** @type {string} */ part) =>
    part.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  let html = "", done = 0;
  for (const { index, 0: { length } } of fold(text).matchAll(terms)) {
    html += escape(text.slice(done, index));
    done = index + length;
    html += `<mark>${escape(text.slice(index, done))}</mark>`;
  }
  return html + escape(text.slice(done));
}

/** @type {(section: Indexed, score: number, terms: RegExp) => object} */
function shown({ location, title, text, folded }, score, terms) {
  const start = Math.max(0, folded.text.search(terms) - TEASER / 4);
  const teaser = (start ? "…" : "") + text.slice(start, start + TEASER) +
    (start + TEASER < text.length ? "…" : "");
  const html = { title: marked(title, terms), text: `<p>${marked(teaser, terms)}</p>` };
  return { location, score, terms: {}, ...html };
}

/** @param {string} query */
function search(query) {
  const terms = termsOf(query);
  const rarity = terms.map((term) => {
    const holders = sections.filter(({ folded }) => count(folded.title + folded.text, term));
    return Math.log(1 + sections.length / (1 + holders.length));
  });
  const total = rarity.reduce((sum, weight) => sum + weight, 0);

  /** @param {Indexed} section */
  function scoreOf({ folded, tags = [] }) {
    let score = 0, found = 0;
    terms.forEach((term, i) => {
      const inText = count(folded.text, term);
      const inTags = tags.some((tag) => count(fold(tag), term));
      const hits = 2 * inText / (inText + 2) + (count(folded.title, term) && 2) + (inTags ? 4 : 0);
      score += rarity[i] * hits;
      if (hits) found += rarity[i];
    });
    // A page's tags say what it is the chapter on.
    const isTag = tags.some((tag) => !terms.reduce((t, term) => t.replace(term, ""), fold(tag)));
    return found > total / 3 ? score * (found / total) ** 2 * (isTag ? 2 : 1) : 0;
  }

  /** @type {Map<string, {section: Indexed, score: number}[]>} */
  const pages = new Map();
  for (const section of sections) {
    const score = scoreOf(section);
    // Material wants each page's own entry beside its sections, even with no match in it.
    if (section.location === section.page) pages.set(section.page, [{ section, score }]);
    else if (score) pages.get(section.page)?.push({ section, score });
  }
  const anyTerm = new RegExp(terms.map((term) => term.source).join("|"), "g");
  return [...pages.values()]
    .map((hits) => hits.sort((a, b) => b.score - a.score))
    .filter(([best]) => best.score)
    .sort(([a], [b]) => b.score - a.score)
    .map((hits) => hits.map(({ section, score }) => shown(section, score, anyTerm)));
}

addEventListener("message", ({ data: { type, data } }) => {
  if (type === SETUP) {
    sections = data.docs.map((/** @type {Section} */ section) => {
      const [title, text] = [section.title, section.text].map(textOf);
      const folded = { title: fold(title), text: fold(text) };
      return { ...section, title, text, folded, page: section.location.split("#")[0] };
    });
    wholeBook = sections.map(({ title, text, tags }) => [title, text, tags]).join();
    postMessage({ type: READY });
  }
  if (type === QUERY) postMessage({ type: RESULT, data: { items: search(data) } });
});
