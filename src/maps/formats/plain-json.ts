// A sheet as JSON that any script can read, and back.
import * as z from 'zod/mini';
import { BadInput, quote } from '../../core/bad-input.ts';
import { isRecord } from '../../core/json.ts';
import { phrase, t } from '../../core/language.ts';
import { checked, checkFormat, parser, wholeNumber } from '../../core/parser.ts';
import {
  boundsOfSize,
  type Hex,
  hexesIn,
  hexId,
  layoutFromTopLeft,
  parseHexId,
  sideOf,
  sizeOf,
} from '../../kits/hex/index.ts';
import { clashesOf } from '../copies/clashes.ts';
import { FEATURES } from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { checkMapSize } from '../document/meta.ts';
import type { Sheet } from '../document/sheet.ts';
import {
  compassPoints,
  DETAILS,
  detailsOf,
  directionsWith,
  parseCompassPoints,
  parseFields,
  withSoundPictures,
} from './common/details.ts';
import { Findings, type ForeignMap } from './common/foreign-map.ts';

const FORMAT = 1;

/** One hex to a line, so that two exports can be compared. */
export function writePlainJson(sheet: Sheet): string {
  const { bounds, layout } = sheet;
  const { terrains, realms, pictures, ...details } = detailsOf(sheet);
  const byHex = (describe: (hex: Hex) => [string, unknown][]): string[] =>
    [...hexesIn(bounds)].flatMap((hex) => {
      const entries = describe(hex);
      return entries.length > 0
        ? `"${hexId(bounds, hex)}": ${JSON.stringify(Object.fromEntries(entries))}`
        : [];
    });
  const hexes = byHex((hex) => Object.entries(sheet.hex(hex)).toSorted(([a], [b]) => (a < b ? -1 : 1)));
  const sides = byHex((hex) =>
    FEATURES.flatMap((feature): [string, string][] => {
      const points = compassPoints(layout, directionsWith(sheet, hex, feature));
      return points ? [[feature, points]] : [];
    }),
  );
  const head = { format: FORMAT, ...details, ...sizeOf(bounds), ...layoutFromTopLeft(layout, bounds) };
  const block = (lines: readonly string[]): string => `${lines.map((line) => `\n    ${line}`).join(',')}\n  `;
  const members = [
    ...Object.entries(head).flatMap(([key, value]) =>
      value === undefined ? [] : `"${key}": ${JSON.stringify(value)}`,
    ),
    ...Object.entries({ terrains, realms, pictures }).flatMap(([key, list]) =>
      list ? `"${key}": [${block(list.map((item) => JSON.stringify(item)))}]` : [],
    ),
    `"hexes": {${block(hexes)}}`,
    `"sides": {${block(sides)}}`,
  ];
  return `{\n  ${members.join(',\n  ')}\n}\n`;
}

export function isPlainJson(raw: unknown): boolean {
  return typeof raw === 'object' && raw !== null && 'hexes' in raw && 'format' in raw;
}

const FILE = z.object({
  ...DETAILS,
  columns: wholeNumber(1, 1e9),
  rows: wholeNumber(1, 1e9),
  orientation: z.enum(['flat', 'pointy']),
  parity: z.enum(['odd', 'even']),
  // Not copied: an object of so many members takes longer for each, the more there are.
  hexes: checked<Record<string, unknown>>(isRecord, phrase('an object')),
  sides: z.optional(z.record(z.string(), z.partialRecord(z.enum(FEATURES), z.string()))),
});
const parseFile = parser(FILE);

export function readPlainJson(raw: unknown): ForeignMap {
  checkFormat(raw, phrase('map'), FORMAT);
  const { columns, rows, orientation, parity, hexes, sides = {}, ...details } = parseFile(raw);
  checkMapSize(columns, rows);
  const layout = { orientation, parity };
  const bounds = boundsOfSize(columns, rows);
  const find = (part: string, id: string): Hex => {
    const hex = parseHexId(bounds, id);
    if (!hex)
      throw new BadInput(
        phrase('{id} is no hex of a {columns}×{rows} map', { id: quote(id), columns, rows }),
        [part, id],
      );
    return hex;
  };
  const found = new Findings();
  for (const member of Object.keys(raw ?? {})) {
    if (member !== 'format' && !Object.hasOwn(FILE.shape, member))
      found.skip(t('The member {name} is not imported', { name: quote(member) }));
  }
  for (const id of Object.keys(hexes))
    found.fields.push([find('hexes', id), parseFields(hexes[id], ['hexes', id])]);
  for (const [id, features] of Object.entries(sides)) {
    for (const feature of FEATURES) {
      const points = features[feature];
      const directions = points ? parseCompassPoints(layout, points) : [];
      if (!directions)
        throw new BadInput(
          phrase(
            '{points} should be sides of a {orientation, select, flat {flat-topped} other {pointy-topped}} hex, such as NE,SW',
            { points: quote(points!), orientation },
          ),
          ['sides', id],
        );
      for (const direction of directions) found.side(sideOf(layout, find('sides', id), direction), feature);
    }
  }
  return {
    format: 'Pastimery',
    ours: true,
    ...withSoundPictures(details),
    layout,
    bounds,
    ...found.result(),
  };
}

/** What a script may want to know of a map before it asks for the hexes. */
export function writeOutline(map: HexMap): string {
  const { origin, layout, bounds, guide } = map.meta;
  const { pictures, ...details } = detailsOf(map.sheet());
  return JSON.stringify({
    ...details,
    pictures: pictures?.map(({ id, name }) => ({ id, name })),
    ...sizeOf(bounds),
    ...layoutFromTopLeft(layout, bounds),
    origin,
    variants: map.variants.map(({ name }) => name),
    guide: guide?.image ?? null,
    clashes: clashesOf(map).length,
  });
}
