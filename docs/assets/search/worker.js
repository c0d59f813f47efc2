// The worker behind Material's search box: its messages, and results in the form that it shows.
import { ranker } from "./ranking.js";
import { settings, tokens } from "./terms.js";

/** @typedef {import("./ranking.js").Section} Section */
/** @typedef {import("./ranking.js").Hit} Hit */

const SETUP = 0, READY = 1, QUERY = 2, RESULT = 3; // Material's message types
const LONGEST_QUERY = 100;
const TEASER = 140;

/** @type {Section[]} */
let sections = [];
/** @type {ReturnType<typeof ranker> | undefined} */
let rank;

/**
 * The index keeps a few bare tags, and a worker has no HTML parser. Where jieba is installed,
 * Material also puts U+200B between Chinese words.
 * @param {string} html
 */
const textOf = (html) =>
  html.replace(/<\/?(?:code|sub|sup)>|\u200b/g, "").replace(/(?:<[^>]+>|\s)+/g, " ").trim()
    .replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

/** @param {string} text */
const escape = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** @type {(text: string, terms: Set<string>) => import("./terms.js").Token[]} */
const matches = (text, terms) =>
  tokens(text).filter(({ term }) => terms.has(term)).sort((a, b) => a.start - b.start);

/** @type {(text: string, terms: Set<string>) => string} */
function marked(text, terms) {
  let html = "", done = 0;
  for (const { start, end } of matches(text, terms)) {
    if (end <= done) continue;
    const from = Math.max(start, done);
    html += `${escape(text.slice(done, from))}<mark>${escape(text.slice(from, end))}</mark>`;
    done = end;
  }
  return html + escape(text.slice(done));
}

/** @type {(hit: Hit, terms: Set<string>) => object} */
function shown({ section: { location, title, text }, score }, terms) {
  const start = Math.max(0, (matches(text, terms)[0]?.start ?? 0) - TEASER / 4);
  const teaser = (start ? "…" : "") + text.slice(start, start + TEASER) +
    (start + TEASER < text.length ? "…" : "");
  const html = { title: marked(title, terms), text: `<p>${marked(teaser, terms)}</p>` };
  return { location, score, terms: {}, ...html };
}

/** @param {string} typed */
function search(typed) {
  const query = [...typed.slice(0, LONGEST_QUERY).normalize("NFKC")]
    .map((letter) => settings.simplified[letter] ?? letter).join("");
  if (!query.trim()) return [];
  rank ??= ranker(sections);
  const { hits, terms } = rank(query);
  const pages = [...new Set(hits.map(({ section }) => section.page))];
  return pages.map((page) => {
    const group = hits.filter(({ section }) => section.page === page);
    // Material wants each page's own entry beside its sections, even with no match in it.
    const own = sections.find(({ location }) => location === page);
    if (own && !group.some(({ section }) => section === own)) {
      group.push({ section: own, score: 0 });
    }
    return group.map((hit) => shown(hit, terms));
  });
}

// Most visits never search, so indexing waits until page/search_box.js says that one is coming.
new BroadcastChannel("search").onmessage = () => {
  if (sections.length) rank ??= ranker(sections);
};

addEventListener("message", ({ data: { type, data } }) => {
  if (type === SETUP) {
    sections = data.docs.map((/** @type {Section} */ { location, title, text, tags = [] }) => (
      { location, page: location.split("#")[0], title: textOf(title), text: textOf(text), tags }
    ));
    postMessage({ type: READY });
  }
  if (type === QUERY) postMessage({ type: RESULT, data: { items: search(data) } });
});
