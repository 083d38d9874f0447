// The statements of a Text Mapper file, one to a line.
import type { Hex } from '../../kits/hex/index.ts';

export type LevelledHex = Hex & { readonly level: number };

export type HexLine = {
  readonly kind: 'hex';
  readonly place: LevelledHex;
  readonly types: readonly string[];
  readonly labels: readonly string[];
  readonly pairs: readonly (readonly [key: string, value: string])[];
  /** A quotation mark opens a label that never ends. */
  readonly unclosed: boolean;
};

export type PathLine = {
  readonly kind: 'path';
  readonly via: readonly LevelledHex[];
  readonly type: string;
  readonly label: string | undefined;
  readonly unclosed: boolean;
};

type Statement =
  | HexLine
  | PathLine
  | { readonly kind: 'include'; readonly name: string }
  | { readonly kind: 'option'; readonly name: string; readonly value: string }
  | { readonly kind: 'block' | 'appearance' | 'unknown' };

/** `0304` or `-01-02`, with two more digits for a level; or the same with dots, which allows more digits. */
const SHORT_PLACE = /(-?\d\d)(-?\d\d)(\d\d)?(?:-(?=.)|$)/gy;
const DOTTED_PLACE = /(-?\d{2,9})\.(-?\d{2,9})(?:\.(\d{2,9}))?(?:-(?=.)|$)/gy;
/** A label may have a key before it, and a font size and SVG transforms after it. */
const LABEL = /(?:\b([a-z]{1,40})=)?["“]([^"“”]*)["”](?: ?\d+\b)?(?: ?[a-z]{1,20}\([^()]*\))*/g;
const APPEARANCE = /^(<|\S+ (attributes|path|xml|lib) |(text|label|glow|license|other|url) )/;
/** Traveller's name, hex and Universal World Profile, then bases and trade codes. */
const WORLD = /^(?:(\S.{0,40}?) )?(\d\d)(\d\d) ([A-EX][\dA-Z]{6}-[\dA-Z]{1,2})(?: (.*))?$/;

/** Undefined for a blank line or a comment. */
export function parseLine(whole: string): Statement | undefined {
  const line = whole.trim().replaceAll(/\s+/g, ' ').replaceAll('&#45;', '-');
  if (line === '' || line === '```' || line.startsWith('#')) return undefined;
  // In a note, Obsidian's plug-in draws each block that opens so.
  if (/^``` ?(text|crawl)-mapper$/.test(line)) return { kind: 'block' };
  const world = WORLD.exec(line);
  if (world) return worldOf(world);
  const [first = ''] = line.split(' ', 1);
  const rest = line.slice(first.length + 1);
  const [place, ...more] = placesOf(first);
  if (place) {
    const { words, ...labelled } = takeLabels(rest);
    if (more.length === 0) return { kind: 'hex', place, types: words, ...labelled };
    const { labels, unclosed } = labelled;
    if (words[0]) return { kind: 'path', via: [place, ...more], type: words[0], label: labels[0], unclosed };
  }
  if (first === 'include') return { kind: 'include', name: rest };
  if (first === 'option') {
    const [name = '', value = ''] = rest.split(' ', 2);
    return { kind: 'option', name, value };
  }
  return { kind: APPEARANCE.test(line) ? 'appearance' : 'unknown' };
}

function placesOf(word: string): LevelledHex[] {
  const matches = [...word.matchAll(word.includes('.') ? DOTTED_PLACE : SHORT_PLACE)];
  if (matches.reduce((length, [match]) => length + match.length, 0) < word.length) return [];
  return matches.map(([, x, y, level = '0']) => ({ x: Number(x), y: Number(y), level: Number(level) }));
}

function takeLabels(text: string): Pick<HexLine, 'labels' | 'pairs' | 'unclosed'> & { words: string[] } {
  const labels: string[] = [];
  const pairs: [string, string][] = [];
  const bare = text.replaceAll(LABEL, (_match, key: string | undefined, value: string) => {
    if (key === 'name') labels.unshift(value);
    else if (key) pairs.push([key, value]);
    else labels.push(value);
    return ' ';
  });
  const open = bare.search(/["“”]/);
  if (open >= 0) labels.push(bare.slice(open + 1));
  const words = (open < 0 ? bare : bare.slice(0, open)).split(' ').filter(Boolean);
  return { words, labels: labels.map((label) => label.trim()).filter(Boolean), pairs, unclosed: open >= 0 };
}

function worldOf([, name, x, y, profile = '', remarks = '']: RegExpExecArray): HexLine {
  return {
    kind: 'hex',
    place: { x: Number(x), y: Number(y), level: 0 },
    types: [`starport-${profile[0]}`],
    labels: name ? [name] : [],
    pairs: [
      ['uwp', profile],
      ['remarks', remarks],
    ],
    unclosed: false,
  };
}
