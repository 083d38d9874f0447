// @ts-nocheck -- the build puts `start` before this, and fills in `about`.
// Makes the `Catalogue` of src/core/language.ts, in a page or a worker.
const { language, languages, direction } = about;
const messages = [];
const byEnglish = new Map();

function add([first, numbered, named]) {
  for (const [index, words] of numbered.entries()) messages[first + index] = words;
  for (const [english, words] of named) byEnglish.set(english, words);
}

const regional = navigator.languages.find((tag) => tag.replace(/-[A-Z]{2}$/, '') === language);
add(start);
globalThis.pastimeryWords = {
  language,
  // The boards' digits, and the daily challenges' calendar, are the same for everyone.
  locale: `${regional ?? language}-u-ca-gregory-nu-latn`,
  languages,
  messages,
  byEnglish,
  worker: new URL('worker.js', import.meta.url).href,
  load: (...parts) => Promise.all(parts.map(async (part) => add((await import(`./${part}.js`)).default))),
};
if (globalThis.document) Object.assign(document.documentElement, { lang: language, dir: direction });
