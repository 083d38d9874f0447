// Takes the messages out of the site's code, and writes them for each language in parts. A part is loaded before any
// script that has one of its messages, so code may word a message at any time, even as it loads.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { transformSync } from 'esbuild';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { isRightToLeft } from '../../src/core/language.ts';
import { manifests } from '../../src/games/index.ts';
import { otherLanguages, readTranslations, type Translations } from '../words/po.ts';
import { compiled } from '../words/shape.ts';
import { allMessages, areaOf, keyOf, type Message, messagesIn } from '../words/source.ts';
import { chunksOf, filesOfGame, loadedWith, workerOf } from './chunks.ts';

/** What every page has first. It also loads the others. */
export const START = 'start';
/** Every phrase by its English, for a page that a server has refused. */
const FAULTS = 'faults';
const NO_COMPILER = '\0pastimery-no-compiler';
const MARKER = /["'`]__words_(\d+)__["'`]/g;
const IMPORT = /\bimport\(["'`]\.\/([^"'`]+)["'`]\)/g;

type Part = { readonly numbered: Map<string, Message>; readonly names: Message[]; first: number };
type Plan = {
  readonly parts: Map<string, Part>;
  /** By the file of a module: the part that has its messages. */
  readonly partOf: Map<string, string>;
};

const byFile = new Map<string, Message[]>();
const marked: Message[] = [];
let plan: Plan | undefined;
let folder = '';

export function languagesOfSite(): string[] {
  return ['en', ...otherLanguages()];
}

/** Known once the bundle is made. Like all under assets/, it is named for its content. */
export function wordsFolder(): string {
  return folder;
}

/** Those that these chunks need, besides the start. */
export function partsOf(chunks: readonly Rolldown.RenderedChunk[]): string[] {
  const parts = chunks.flatMap(({ moduleIds }) =>
    moduleIds.flatMap((id) => plan!.partOf.get(fileOf(id)) ?? []),
  );
  return [...new Set(parts)].filter((part) => part !== START);
}

export function siteWords(): Plugin {
  return {
    name: 'pastimery-words',
    apply: 'build',
    enforce: 'pre',
    resolveId: { filter: { id: /^@lingui\/message-utils\/compileMessage$/ }, handler: () => NO_COMPILER },
    load: {
      filter: { id: /pastimery-no-compiler$/ },
      handler: () => 'export const compileMessage = (message) => [message];',
    },
    transform: { filter: { id: /^(?!.*node_modules).*\/src\/.*\.(tsx?|json)$/ }, handler: withMarkers },
    renderChunk(code, chunk, _options, { chunks }) {
      const all = Object.values(chunks);
      const { parts, partOf } = (plan ??= planFor(all));
      const loaded = new Set(partsOf(loadedWith([], all, chunk)));
      return code
        .replaceAll(MARKER, (_, serial: string) => {
          const message = marked[Number(serial)]!;
          const { first, numbered } = parts.get(partOf.get(message.file)!)!;
          return String(first + [...numbered.keys()].indexOf(placeOf(message)));
        })
        .replaceAll(IMPORT, (call, name: string) => {
          const target = all.find(({ fileName }) => fileName.endsWith(`/${name}`));
          const wanted = target
            ? partsOf(loadedWith([], all, target)).filter((part) => !loaded.has(part))
            : [];
          return wanted.length > 0
            ? `pastimeryWords.load("${wanted.join('","')}").then(() => ${call})`
            : call;
        });
    },
    generateBundle(_options, bundle) {
      const worker = workerOf(chunksOf(bundle)).fileName.replace('assets/', '../../');
      const files = languagesOfSite().flatMap((language) => [
        ...catalogueFiles(language),
        [`${language}/worker.js`, `import"./${START}.js";import"${worker}"`] as const,
      ]);
      folder = `assets/words-${createHash('sha256').update(files.join()).digest('hex').slice(0, 8)}/`;
      for (const [name, source] of files) this.emitFile({ type: 'asset', fileName: folder + name, source });
    },
  };
}

function fileOf(id: string): string {
  return normalizePath(relative('.', id));
}

function placeOf(message: Message): string {
  return `${areaOf(message.file)} ${keyOf(message)}`;
}

/** A message's number is not known until the chunks are. */
function withMarkers(code: string, id: string): string | undefined {
  const messages = messagesIn(fileOf(id), code);
  if (messages.length === 0) return undefined;
  byFile.set(fileOf(id), messages);
  const edits = messages
    .filter(({ mark }) => mark !== 'builtIn')
    .flatMap((message) => [
      { start: message.at!.call, end: message.at!.call, text: '/* @__PURE__ */ ' },
      { ...message.at!, text: `"__words_${marked.push(message) - 1}__"` },
    ]);
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end), code);
}

/** An area has two parts: what a game's page opens with, and the rest. What all those pages share is the start. */
function planFor(chunks: readonly Rolldown.RenderedChunk[]): Plan {
  const openings = manifests.map(({ id }) => loadedWith([...filesOfGame(id), 'worker.ts'], chunks));
  const { parts, partOf }: Plan = { parts: new Map(), partOf: new Map() };
  const modules = chunks.flatMap((chunk) => chunk.moduleIds.map((id) => ({ id, file: fileOf(id), chunk })));
  for (const { id, file, chunk } of modules.toSorted((a, b) => (a.file < b.file ? -1 : 1))) {
    const names = byFile.get(file)?.filter(({ mark }) => mark === 'builtIn') ?? [];
    const serials = byFile.has(file) ? [...(chunk.modules[id]?.code ?? '').matchAll(MARKER)] : [];
    if (names.length + serials.length === 0) continue;
    const games = openings.filter((opening) => opening.includes(chunk)).length;
    const name = games === openings.length ? START : `${areaOf(file)}${games > 0 ? '' : '-more'}`;
    const part: Part = parts.get(name) ?? { numbered: new Map(), names: [], first: 0 };
    for (const [, serial] of serials)
      part.numbered.set(placeOf(marked[Number(serial)]!), marked[Number(serial)]!);
    part.names.push(...names);
    parts.set(name, part);
    partOf.set(file, name);
  }
  const phrases = allMessages().filter(({ mark }) => mark === 'phrase');
  parts.set(FAULTS, { numbered: new Map(), names: phrases, first: 0 });
  let first = 0;
  for (const part of parts.values()) [part.first, first] = [first, first + part.numbered.size];
  return { parts, partOf };
}

function catalogueFiles(language: string): (readonly [name: string, source: string])[] {
  const areas = new Map<string, Translations>();
  const rightToLeft = isRightToLeft(language);
  function wordsOf(message: Message): ReturnType<typeof compiled> {
    const area = areaOf(message.file);
    if (!areas.has(area)) areas.set(area, readTranslations(language, area));
    const { text, fuzzy } = areas.get(area)!.get(keyOf(message)) ?? {};
    const chosen = text && !fuzzy ? text : message.english;
    return message.mark === 'builtIn' ? chosen : compiled(chosen, rightToLeft);
  }
  const about = { language, languages: languagesOfSite(), direction: rightToLeft ? 'rtl' : 'ltr' };
  return [...plan!.parts].map(([name, { first, numbered, names }]) => {
    // A page cannot compile a message, so even in English it needs those that a server sends.
    const wanted = language === 'en' && name !== FAULTS ? [] : names;
    const byEnglish = new Map(wanted.map((each) => [each.english, wordsOf(each)]));
    const data = JSON.stringify([first, [...numbered.values()].map(wordsOf), [...byEnglish]]);
    const source = name === START ? `const start=${data};\n${loader(about)}` : `export default ${data};\n`;
    return [`${language}/${name}.js`, source];
  });
}

function loader(about: object): string {
  const source = readFileSync('scripts/build/words-loader.js', 'utf8');
  return transformSync(source, { minify: true, format: 'esm', define: { about: JSON.stringify(about) } })
    .code;
}
