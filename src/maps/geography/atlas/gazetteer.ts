// Finding a place by its name. Names are filed by their first letter.
import { PLAIN_LETTERS } from '../../document/plain-letters.ts';
import type { LonLat } from '../globe.ts';
import type { Entry } from './piece.ts';

export type Place = {
  readonly name: string;
  /** Such as `town`, `capital`, `country`, `province`, `river` or `range`. */
  readonly kind: string;
  /** Such as `Texas, United States`. It may be empty. */
  readonly within: string;
  readonly centre: LonLat;
  /** From west to east and from north to south. A town has none. */
  readonly km: readonly [width: number, height: number] | undefined;
  /** Roughly, for a town. */
  readonly people: number;
};

/** In each list the largest comes first. */
export type Found = {
  readonly exact: readonly Place[];
  /** Those that begin with the text. */
  readonly begun: readonly Place[];
  /** Those a slip or two away, if there are no others. */
  readonly near: readonly Place[];
};

/** The list of the best known names, whatever their first letter. */
export const GREATEST = 'names-greatest';
const MOST_SUGGESTED = 8;
const LONGEST_NAME = 200;
/** A place goes before a namesake that only has the name in another tongue, unless that is so many times larger. */
const OTHER_SPELLING = 10;

// prettier-ignore
const SHORT = new Map(Object.entries({
  saint: 'st', sainte: 'st', ste: 'st', sankt: 'st', mount: 'mt', fort: 'ft', the: '',
}));

/** Without accents, capitals, spaces or marks, so that `St. Étienne` is `saint-etienne`. */
export function folded(name: string): string {
  const small = name.toLowerCase();
  if (/^[a-z]*$/.test(small)) return small;
  // A list has up to 20,000 names to fold, so the usual ones take a short way.
  const unaccented = /^[a-z -]*$/.test(small)
    ? small
    : small.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  const words = /^[a-z -]*$/.test(unaccented)
    ? unaccented.split(/[ -]/)
    : unaccented
        .replaceAll(/[\p{M}\p{Lm}'‘’`]/gu, '')
        .replaceAll(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
        .split(/[^\p{L}\p{N}]+/u);
  return words.reduce((key, word) => key + (SHORT.get(word) ?? word), '');
}

/** The piece in which a name is filed. */
export function nameListOf(text: string): string {
  return `names-${/^[a-z]/.exec(folded(text.slice(0, LONGEST_NAME)))?.[0] ?? 'other'}`;
}

export class NameList {
  readonly entries: readonly Entry[];
  readonly keys: readonly string[];

  constructor(entries: readonly Entry[]) {
    this.entries = entries;
    this.keys = entries.map(({ name, spelling }) => folded(spelling || name));
  }

  where(isWanted: (key: string) => boolean): Entry[] {
    return this.entries.filter((_, at) => isWanted(this.keys[at]!));
  }
}

/** What follows a comma narrows it to a province, a country or a kind: `Paris, Texas`, or `Georgia, country`. */
export function search(text: string, list: NameList): Omit<Found, 'near'> {
  const [name = '', ...narrowing] = text.slice(0, LONGEST_NAME).split(',').map(folded);
  if (name === '') return { exact: [], begun: [] };
  const whole = [name, ...narrowing].join('');
  const isWithin = ({ within, kind }: Entry): boolean =>
    narrowing.every((part) =>
      [kind, ...within.split(',')].some((each) => folded(each).startsWith(ABBREVIATED.get(part) ?? part)),
    );
  const namesakes = list.where((key) => key === name);
  const same = [...namesakes.filter(isWithin), ...(whole === name ? [] : list.where((key) => key === whole))];
  const listed = new Set<string>();
  const exact = ranked(same, listed, Infinity);
  const begun = ranked(list.where((key) => key.startsWith(name)).filter(isWithin), listed, MOST_SUGGESTED);
  return { exact, begun };
}

/** The places whose names are a slip or two from the text. */
export function nearTo(text: string, lists: readonly NameList[]): Place[] {
  const name = folded(text.slice(0, LONGEST_NAME).split(',')[0]!);
  if (name === '') return [];
  const most = name.length < 5 ? 1 : name.length < 10 ? 2 : 3;
  const bySlips: Entry[][] = Array.from({ length: most + 1 }, () => []);
  for (const { entries, keys } of lists)
    keys.forEach((key, at) => bySlips[slipsBetween(name, key, most)]?.push(entries[at]!));
  const listed = new Set<string>();
  return bySlips.flatMap((entries) => ranked(entries, listed, MOST_SUGGESTED)).slice(0, MOST_SUGGESTED);
}

const ABBREVIATED = new Map([
  ['us', 'unitedstates'],
  ['usa', 'unitedstates'],
  ['uk', 'unitedkingdom'],
]);

/** Such as `Paris, Texas, United States`, or `Nile, river`. A search for it finds the place. */
export function describePlace({ name, kind, within, km }: Place): string {
  return [name, km ? kind : '', within].filter(Boolean).join(', ');
}

function ranked(entries: readonly Entry[], listed: Set<string>, most: number): Place[] {
  const weight = ({ people, spelling }: Entry): number => (spelling ? people / OTHER_SPELLING : people);
  const places: Place[] = [];
  for (const entry of entries.toSorted((a, b) => weight(b) - weight(a))) {
    if (places.length >= most) break;
    const identity = `${entry.name} ${entry.paths[0]!.join()}`;
    if (!listed.has(identity)) places.push(placeOf(entry));
    listed.add(identity);
  }
  return places;
}

function placeOf({ name, kind, within, people, paths }: Entry): Place {
  const [first, second] = paths[0]!;
  if (!second) return { name, kind, within, people, centre: first!, km: undefined };
  const [[west, south], [east, north]] = [first!, second];
  const rounded = (degrees: number): number => Math.round(degrees * 100) / 100;
  // A ring round a pole is centred on it.
  if (east - west >= 360) {
    const across = 2 * 111.2 * (north - south);
    return { name, kind, within, people, centre: [0, north > 0 ? 90 : -90], km: [across, across] };
  }
  // Few places fill the corners of their box.
  const widest = Math.cos(((Math.max(0, south, -north) + Math.abs(south + north)) / 3) * (Math.PI / 180));
  const centre: LonLat = [rounded((((west + east) / 2 + 540) % 360) - 180), rounded((south + north) / 2)];
  return {
    name,
    kind,
    within,
    people,
    centre,
    km: [111.2 * widest * (east - west), 111.2 * (north - south)],
  };
}

const rows = [0, 1, 2].map(() => new Uint8Array(LONGEST_NAME + 5));

/** Letters added, dropped, changed or swapped. Past `most`, the answer is one more than that. */
function slipsBetween(a: string, b: string, most: number): number {
  if (Math.abs(a.length - b.length) > most) return most + 1;
  for (let j = 0; j <= b.length; j++) rows[1]![j] = j;
  for (let i = 1; i <= a.length; i++) {
    const before = rows[(i + 2) % 3]!;
    const last = rows[i % 3]!;
    const row = rows[(i + 1) % 3]!;
    let least = (row[0] = i);
    for (let j = 1; j <= b.length; j++) {
      let slips = Math.min(last[j]! + 1, row[j - 1]! + 1, last[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        slips = Math.min(slips, before[j - 2]! + 1);
      least = Math.min(least, (row[j] = slips));
    }
    if (least > most) return most + 1;
  }
  return Math.min(rows[(a.length + 1) % 3]![b.length]!, most + 1);
}
