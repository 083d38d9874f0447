// Features, labels and notes lie at positions. Each goes to the hex under it.
import type { XmlElement } from '@rgrove/parse-xml';
import { type Hex, hexKey } from '../../../kits/hex/index.ts';
import { type Fields, type Settlement, SETTLEMENTS } from '../../document/fields.ts';
import type { Findings } from '../common/foreign-map.ts';
import { guessFrom } from '../common/guess.ts';
import { childrenOf } from '../common/xml.ts';
import { hexUnder, type World } from './world.ts';

type Marks = {
  readonly hex: Hex;
  readonly features: { type: string; words: string; settlement: Settlement | undefined }[];
  readonly labels: string[];
  readonly notes: string[];
};

const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' }));

export function placeMarks(world: World, found: Findings): void {
  const hexes = new Map<number, Marks>();
  function* placed(name: string): Generator<[XmlElement, Marks]> {
    for (const element of childrenOf(childrenOf(world.root, `${name}s`)[0], name)) {
      const { isGMOnly, mapLayer } = element.attributes;
      const hex = world.layers.admit(mapLayer, 'objects') && hexOf(world, element, found);
      if (!hex) continue;
      if (!hexes.has(hexKey(hex))) hexes.set(hexKey(hex), { hex, features: [], labels: [], notes: [] });
      if (isGMOnly === 'true' || world.layers.isHidden(mapLayer))
        found.tally('Features, labels and notes that were hidden or GM only, and are now shown');
      yield [element, hexes.get(hexKey(hex))!];
    }
  }

  for (const [feature, { features }] of placed('feature')) {
    const type = oneLine(feature.attributes.type).replace(/^.*\//, '');
    const settlement = /ruin/i.test(type) ? undefined : guessFrom(type.slice(0, 200)).settlement;
    if (!settlement) found.tally('Features that have no symbol here, and became labels');
    const words = oneLine(childrenOf(feature, 'label')[0]?.text);
    features.push({
      type,
      settlement,
      words: words || (settlement ? '' : type.replace(/^(?:Building|Settlement) /, '')),
    });
  }
  for (const [label, { labels }] of placed('label')) labels.push(oneLine(label.text));
  for (const [note, { notes }] of placed('note')) {
    const body = textOfHtml(childrenOf(note, 'notetext')[0]?.text ?? '');
    notes.push([oneLine(note.attributes.title), body].filter(Boolean).join(': '));
  }
  for (const marks of hexes.values()) found.fields.push([marks.hex, fieldsOf(marks)]);
}

function hexOf(world: World, element: XmlElement, found: Findings): Hex | undefined {
  // A classic note holds its own position.
  const { x, y, viewLevel } = (childrenOf(element, 'location')[0] ?? element).attributes;
  if (viewLevel && viewLevel !== (world.tiles.attributes.viewLevel ?? viewLevel)) {
    found.tally('Features, labels and notes that were placed at another level');
    return undefined;
  }
  const hex = hexUnder(world, { x: Number(x), y: Number(y) });
  if (!hex) found.tally('Features, labels and notes beyond the edge of the map');
  return hex;
}

/** The greatest settlement's words are its name, and all others are the hex's label. */
function fieldsOf({ features, labels, notes }: Marks): Fields {
  const settlement = SETTLEMENTS.findLast((size) => features.some((each) => each.settlement === size));
  const greatest = settlement && features.find((each) => each.settlement === settlement);
  const others = features.filter((each) => each !== greatest).map(({ words }) => words);
  return {
    settlement,
    name: greatest?.words || undefined,
    label: [...others, ...labels].filter(Boolean).join(' · ') || undefined,
    feature: oneOrMore(features.map(({ type }) => type)),
    note: oneOrMore(notes),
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
