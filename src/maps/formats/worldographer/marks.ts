// Features, labels and notes lie at positions. Each goes to the hex under it.
import type { XmlElement } from '@rgrove/parse-xml';
import { t } from '../../../core/language.ts';
import { type Hex, hexKey } from '../../../kits/hex/index.ts';
import { type Fields, type FieldValue, type Settlement, SETTLEMENTS } from '../../document/fields.ts';
import { MOST_SYMBOLS } from '../../document/marks.ts';
import { flagOf } from '../../document/secrets.ts';
import { SYMBOL_SET } from '../../drawing/symbols/set.ts';
import type { Findings } from '../common/foreign-map.ts';
import { guessFrom, wordsOf } from '../common/guess.ts';
import { childrenOf } from '../common/xml.ts';
import { hexUnder, type World } from './world.ts';

type Mark = {
  readonly words: string;
  /** It was GM only, or in a hidden layer. */
  readonly secret: boolean;
};
type Placed = Mark & { type: string; settlement: Settlement | undefined; symbol: string | undefined };
type Marks = {
  readonly hex: Hex;
  readonly features: Placed[];
  readonly labels: Mark[];
  readonly notes: Mark[];
};

/** Worldographer begins a feature's name with its family, which says little of what it is. */
const FAMILY = /^(?:Building|Settlement|Military|Natural|Resource|Symbol|Other) /;

/** Good enough to search by, but not to guess from. */
const VAGUE = /^(?:circle|x|mark|spot|water|stone|wall|north|ancient|royal|magic|wood)$/;

const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' }));

export function placeMarks(world: World, found: Findings): void {
  const hexes = new Map<number, Marks>();
  function* placed(name: string): Generator<[XmlElement, Marks, boolean]> {
    for (const element of childrenOf(childrenOf(world.root, `${name}s`)[0], name)) {
      const { isGMOnly, mapLayer } = element.attributes;
      const hex = world.layers.admit(mapLayer, 'objects') && hexOf(world, element, found);
      if (!hex) continue;
      if (!hexes.has(hexKey(hex))) hexes.set(hexKey(hex), { hex, features: [], labels: [], notes: [] });
      // A classic note says nothing of who may read it, and players never see one.
      const secret = (isGMOnly ?? String(name === 'note')) === 'true' || world.layers.isHidden(mapLayer);
      if (secret)
        found.tally(
          t('Features, labels and notes that were hidden or GM only, and are now the referee’s alone'),
        );
      yield [element, hexes.get(hexKey(hex))!, secret];
    }
  }

  const symbols = new Map<string, string | undefined>();
  for (const [feature, { features, labels }, secret] of placed('feature')) {
    const type = oneLine(feature.attributes.type).replace(/^.*\//, '');
    const kind = type.slice(0, 200).replace(FAMILY, '');
    if (!symbols.has(kind)) symbols.set(kind, symbolFor(kind));
    const isTown = /\b(?:capital|city|town|village|hamlet)\b/i.test(kind) && !/ruin/i.test(kind);
    const symbol = isTown ? undefined : symbols.get(kind);
    const settlement = symbol ? undefined : guessFrom(type.slice(0, 200)).settlement;
    if (!settlement && !symbol) found.tally(t('Features that have no symbol here, and became labels'));
    const label = childrenOf(feature, 'label')[0];
    const given = oneLine(label?.text);
    const isApart = !secret && label?.attributes.isGMOnly === 'true';
    if (isApart) labels.push({ words: given, secret: true });
    const words = (isApart ? '' : given) || (settlement || symbol ? '' : type.replace(FAMILY, ''));
    features.push({ type, settlement, symbol, words, secret });
  }
  for (const [label, { labels }, secret] of placed('label'))
    labels.push({ words: oneLine(label.text), secret });
  for (const [note, { notes }, secret] of placed('note')) {
    const body = textOfHtml(childrenOf(note, 'notetext')[0]?.text ?? '');
    notes.push({ words: [oneLine(note.attributes.title), body].filter(Boolean).join(': '), secret });
  }
  for (const marks of hexes.values()) found.fields.push([marks.hex, fieldsOf(marks)]);
}

/** A symbol's name or id counts for more than its other words. Of two nouns the last is the thing, unless it is a ruin. */
function symbolFor(kind: string): string | undefined {
  const words = wordsOf(kind)
    .flatMap((word) => [word.replace(/(?<=ruin)ed$|s$/, ''), word])
    .toReversed();
  if (words.includes('ruin')) return 'ruin';
  const whole = wordsOf(kind).join(' ');
  const found = [
    SYMBOL_SET.find(({ name }) => wordsOf(name).join(' ') === whole),
    ...words.map((word) => SYMBOL_SET.find(({ id }) => id === word)),
    ...words
      .filter((word) => !VAGUE.test(word))
      .map((word) => SYMBOL_SET.find((each) => each.words.includes(word))),
  ];
  return found.find(Boolean)?.id;
}

function hexOf(world: World, element: XmlElement, found: Findings): Hex | undefined {
  // A classic note holds its own position.
  const { x, y, viewLevel } = (childrenOf(element, 'location')[0] ?? element).attributes;
  if (viewLevel && viewLevel !== (world.tiles.attributes.viewLevel ?? viewLevel)) {
    found.tally(t('Features, labels and notes that were placed at another level'));
    return undefined;
  }
  const hex = hexUnder(world, { x: Number(x), y: Number(y) });
  if (!hex) found.tally(t('Features, labels and notes beyond the edge of the map'));
  return hex;
}

/** The greatest settlement's words are its name, and all others are the hex's label. */
function fieldsOf({ features, labels, notes }: Marks): Fields {
  const settlement = SETTLEMENTS.findLast((size) => features.some((each) => each.settlement === size));
  const greatest = settlement && features.find((each) => each.settlement === settlement);
  const hasSecret = features.some(({ secret }) => secret);
  return {
    settlement,
    name: greatest?.words || undefined,
    ...(greatest?.secret && { [flagOf('settlement')]: true }),
    feature: oneOrMore(features.map(({ type }) => type)),
    ...(hasSecret && { [flagOf('feature')]: true }),
    ...sorted('label', [...features.filter((each) => each !== greatest), ...labels], (all) =>
      all.join(' · '),
    ),
    ...sorted(
      'symbol',
      features.map(({ symbol = '', secret }) => ({ words: symbol, secret })),
      (ids) => oneOrMore([...new Set(ids)].slice(0, MOST_SYMBOLS)),
    ),
    // A note belongs to the feature that it lies on.
    ...sorted(
      'note',
      notes.map(({ words, secret }) => ({ words, secret: secret || hasSecret })),
      oneOrMore,
    ),
  };
}

/** A field is secret as a whole, so where a hex has both kinds the secret ones get a field of their own. */
function sorted(
  field: string,
  marks: readonly Mark[],
  join: (words: string[]) => FieldValue | undefined,
): Fields {
  const wordsOfThose = (kept: boolean): string[] =>
    marks.flatMap(({ words, secret }) => (secret === kept && words) || []);
  const [open, kept] = [wordsOfThose(false), wordsOfThose(true)];
  const apart = open.length > 0 ? `referee’s ${field}` : field;
  return {
    ...(open.length > 0 && { [field]: join(open) }),
    ...(kept.length > 0 && { [apart]: join(kept), [flagOf(apart)]: true }),
  };
}

function oneOrMore(texts: readonly string[]): string | string[] | undefined {
  const given = texts.filter(Boolean);
  return given.length > 1 ? given : given[0];
}

function oneLine(text = ''): string {
  return text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** A note is a page from Worldographer's own editor, which escapes only a few characters. */
function textOfHtml(html: string): string {
  const text = html
    .replaceAll(/<\/?(?:p|br|div|li|tr|td|h\d)\b[^<>]*>/gi, ' ')
    .replaceAll(/<[^<>]*>/g, '')
    .replaceAll(/&(?:(\w+)|#(\d{1,6}|x[\da-f]{1,5}));/gi, (whole, name?: string, code?: string) =>
      name ? (ENTITIES.get(name) ?? whole) : String.fromCodePoint(Number(`0${code}`)),
    );
  return oneLine(text);
}
