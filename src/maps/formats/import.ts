// The first step of an import. The second is `buildMap`, and between them the user may correct the guesses.
import { BadInput, checkSize } from '../../core/bad-input.ts';
import { readJsonFile } from '../../core/files/json.ts';
import { decodeText, LOST, refuseGarbled } from '../../core/files/text.ts';
import { phrase } from '../../core/language.ts';
import { isHexmap } from '../document/hexmap-file.ts';
import { kindOf, notHexes } from './common/file-kinds.ts';
import { type ForeignMap, type LayerChoice, stemOf } from './common/foreign-map.ts';
import { gunzipped } from './common/gzip.ts';
import { isOurGeoJson, mayBeOurGeoJson, readOurGeoJson } from './geojson.ts';
import { isPlainJson, readPlainJson } from './plain-json.ts';
import { readTextMapper } from './text-mapper.ts';
import { readTiled } from './tiled/read.ts';
import type { OpenFile } from './tiled/linked-files.ts';
import { readXmlFile } from './tiled/xml-reader.ts';
import { looksLikeScenario, readWesnothScenario } from './wesnoth-scenario.ts';
import { looksLikeWesnoth, readWesnoth } from './wesnoth.ts';
import { readWorldographer } from './worldographer/read.ts';

export const LARGEST_IMPORT = 32 * 1024 * 1024;

/**
 * The content decides the format; the name gives the title. `openFile` is asked for each tileset or template that a
 * Tiled map keeps in another file, by the path that the map gives. Nothing else is ever opened.
 */
export async function readForeignMap(
  bytes: Uint8Array,
  fileName: string,
  openFile: OpenFile = () => undefined,
  isChosen: LayerChoice = () => true,
): Promise<ForeignMap> {
  checkSize(bytes.length, LARGEST_IMPORT);
  if (isHexmap(bytes)) throw new BadInput(phrase('it is a .hexmap file already, and opens as it is'));
  const kind = kindOf(bytes);
  if (kind === 'Worldographer')
    return readWorldographer(gunzipped(bytes, LARGEST_IMPORT), stemOf(fileName), isChosen);
  if (kind && !(kind === 'GeoJSON' && mayBeOurGeoJson(decodeText(bytes)))) throw notHexes(kind);
  const text = decodeText(bytes);
  const map = await readText(bytes, text, fileName, openFile, isChosen);
  if (text.includes(LOST))
    refuseGarbled(bytes, [
      map.title,
      map.variant,
      map.terrains,
      map.tiles,
      map.fields,
      map.realms,
      map.caption,
    ]);
  return map;
}

async function readText(
  bytes: Uint8Array,
  text: string,
  fileName: string,
  openFile: OpenFile,
  isChosen: LayerChoice,
): Promise<ForeignMap> {
  const start = text.trimStart().slice(0, 4096);
  const title = stemOf(fileName);
  if (start === '') throw new BadInput(phrase('it is empty'));
  if (start.includes('\0'))
    throw new BadInput(phrase('it is not text. {formats}, unpacked', { formats: FORMATS }));
  // A scenario may open with a macro, which is in braces.
  if (!start.startsWith('<') && looksLikeScenario(text)) return readWesnothScenario(text, title);
  if (start.startsWith('{')) {
    const read = (raw: unknown): ForeignMap | Promise<ForeignMap> =>
      isOurGeoJson(raw)
        ? readOurGeoJson(raw)
        : isPlainJson(raw)
          ? readPlainJson(raw)
          : readTiled(raw, title, openFile, isChosen);
    return readJsonFile(bytes, read, { kept: () => undefined });
  }
  // A Text Mapper file may open with a line of SVG.
  if (start.startsWith('<') && (/<(\?xml|map|tileset|template)\b/.test(start) || /\.tmx$/i.test(fileName)))
    return readXmlFile(text, (raw) => readTiled(raw, title, openFile, isChosen));
  if (looksLikeWesnoth(start)) return readWesnoth(text, title);
  const map = readTextMapper(text, title);
  if (map) return map;
  if (/"orientation" ?:/.test(text))
    throw new BadInput(
      phrase('it has other text before its JSON, which should start with "{brace}"', { brace: '{' }),
    );
  throw new BadInput(phrase('no hexes were found in it. {formats}', { formats: FORMATS }));
}

const FORMATS = phrase(
  'Maps can be imported from Tiled (TMX or TMJ), Worldographer, Wesnoth and Text Mapper',
);
