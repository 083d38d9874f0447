// Files of maps and geography that say in their first bytes what they are.
/* oxlint-disable no-control-regex -- binary files are known by such bytes. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { BadInput } from '../../../core/bad-input.ts';
import { phrase, type Phrase } from '../../../core/language.ts';
import { gunzippedStart, isGzip } from './gzip.ts';

export type FileKind = 'Worldographer' | 'GeoJSON' | 'KML' | 'GPX' | 'shapefile' | 'zip';

/** How much of a file `kindOf` needs. */
export const TELLING_BYTES = 4096;

const BEFORE_THE_ROOT = /<!--[^]*?-->|<[?!][^<>]*>/g;

const KINDS: readonly (readonly [FileKind, RegExp])[] = [
  ['zip', /^PK(?:\x03\x04|\x05\x06)/],
  ['shapefile', /^\0\0'\n/],
  ['Worldographer', /^\s*<map\s[^<>]*\bhexOrientation\s*=/],
  ['KML', /^\s*<(?:\w+:)?kml[\s>]/],
  ['GPX', /^\s*<(?:\w+:)?gpx[\s>]/],
  ['GeoJSON', /^\x1E?\s*\{[^[]*"type"\s*:\s*"Feature(?:Collection)?"/],
];

const DECLINED: readonly (readonly [RegExp, Phrase])[] = [
  [
    /^SQLite format 3\0[^]{0,60}GP(?:KG|1\d)/,
    phrase('it is a GeoPackage. Export each layer as GeoJSON or a shapefile, with QGIS or ogr2ogr'),
  ],
  [
    /^[\d.]+\|File can be loaded in azgaar|^\s*\{\s*"info"\s*:[^]{0,300}Azgaar/,
    phrase(
      'it is from Azgaar’s Fantasy Map Generator, whose cells are not hexes. Export it as a PNG picture, and trace that as the guide image of a new map',
    ),
  ],
  [
    /^\s*\{[^[]*"layers"\s*:\s*\[\s*\{\s*"label"\s*:[^[]*"tiles"\s*:/,
    phrase('it is a Hex Kit map. Export it as a PNG picture, and trace that as the guide image of a new map'),
  ],
];

/** It looks inside gzip. Throws `BadInput`, which says what to export instead, for a kind that nothing here reads. */
export function kindOf(bytes: Uint8Array): FileKind | undefined {
  const plain = isGzip(bytes) ? gunzippedStart(bytes) : bytes;
  const start = legacyHookDecode(plain.subarray(0, TELLING_BYTES)).replaceAll(BEFORE_THE_ROOT, '');
  const declined = DECLINED.find(([pattern]) => pattern.test(start));
  if (declined) throw new BadInput(declined[1]);
  return KINDS.find(([, pattern]) => pattern.test(start))?.[0];
}

/** For a file of geography that was offered as a hex map. */
export function notHexes(kind: Exclude<FileKind, 'Worldographer'>): BadInput {
  return new BadInput(
    kind === 'zip'
      ? phrase(
          'it is a zip file. Unpack it, or if it is a KMZ or a shapefile, give it to map from-geo, or to New map under "Use your own geography"',
        )
      : phrase(
          'it is {kind, select, shapefile {a shapefile} other {{kind}}}, which has no hexes. Give it to map from-geo, or to New map under "Use your own geography"',
          { kind },
        ),
  );
}
