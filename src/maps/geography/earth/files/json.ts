// A file of GeoJSON, or of a sequence of it: one text to a line, or each after a record separator (RFC 8142).
import { about, BadInput } from '../../../../core/bad-input.ts';
import { readJsonFile } from '../../../../core/files/json.ts';
import { decodeText, refuseGarbled } from '../../../../core/files/text.ts';
import { phrase, t } from '../../../../core/language.ts';
import { type GeoShape, shapesOf } from '../geojson.ts';
import { type Reading, tallied } from './reading.ts';

const SEPARATOR = '\u001E';

export async function readGeoJson(bytes: Uint8Array): Promise<Reading> {
  const text = decodeText(bytes).trimEnd();
  if (text !== '' && !/^\s*[{[]/.test(text) && !text.trimStart().startsWith(SEPARATOR))
    throw new BadInput(phrase('it is not GeoJSON, KML, GPX or the .shp file of a shapefile'));
  let empty = 0;
  const read = (raw: unknown): GeoShape[] => shapesOf(raw, () => empty++);
  const separator = separatorOf(text);
  const shapes = await (separator
    ? readSequence(text, separator, read)
    : readJsonFile(bytes, read, { kept: () => undefined }));
  return {
    shapes,
    warnings: tallied(t('Features with no geometry skipped'), empty),
    refuseGarbled: (names) => refuseGarbled(bytes, names),
  };
}

function separatorOf(text: string): string | undefined {
  const start = text.trimStart();
  if (start.startsWith(SEPARATOR)) return SEPARATOR;
  const end = start.indexOf('\n');
  return end > 0 && parsed(start.slice(0, end)) !== undefined ? '\n' : undefined;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function readSequence(
  text: string,
  separator: string,
  read: (raw: unknown) => GeoShape[],
): Promise<GeoShape[]> {
  const shapes: GeoShape[] = [];
  let line = 1;
  for (let from = 0, to; from < text.length; from = to + 1) {
    to = text.indexOf(separator, from);
    const record = text.slice(from, to < 0 ? (to = text.length) : to);
    try {
      if (record.trim() !== '') for (const shape of read(parsed(record))) shapes.push(shape);
    } catch (error) {
      // Only a record that is at fault is read again in the slower way that finds the place.
      await readJsonFile(new TextEncoder().encode(record), (raw) => raw, { start: { line, column: 1 } });
      throw about(phrase('line {line}', { line }), [], error);
    }
    line += separator === '\n' ? 1 : record.split('\n').length - 1;
  }
  return shapes;
}
