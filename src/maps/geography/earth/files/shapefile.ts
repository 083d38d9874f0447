// Esri's shapefile: shapes in the .shp, properties in the .dbf, the projection in the .prj and the encoding in the .cpg.
import proj4 from 'proj4';
import { parseShp } from 'shpjs';
import { about, BadInput, quote } from '../../../../core/bad-input.ts';
import { decodeText, LOST } from '../../../../core/files/text.ts';
import { phrase, t } from '../../../../core/language.ts';
import { type GeoShape, shapesOf } from '../geojson.ts';
import { readTable } from './dbf.ts';
import { type Beside, type Reading, tallied } from './reading.ts';

const HEADER_BYTES = 100;
/** Where the header has the type of shape. Those with heights are 10 more, and those with measures 20. */
const TYPE_AT = 32;
const [POINT, LINE, POLYGON, POINTS] = [1, 3, 5, 8];
/** proj4 accepts these, but puts them many kilometres from where GDAL does. */
const MISPLACED = [
  /South_Orientated|Stereographic_North_Pole|New_Zealand_Map_Grid/i,
  /"Krovak"[^]*"X_Scale",\s*1/i,
  /"Mercator"[^]*"Standard_Parallel_1",\s*-?0*\.?0*[1-9]/i,
  /^GEOG[^]*UNIT\["(?:Grad|Gon|Radian)/i,
];

export async function readShapefile(bytes: Uint8Array, beside: Beside): Promise<Reading> {
  const [dbf, prj, cpg] = [await beside('dbf'), await beside('prj'), await beside('cpg')];
  const projection = prj && decodeText(prj).trim();
  const geometries = geometriesOf(bytes, projection);
  const rows = dbf && readTable(dbf, cpg && decodeText(cpg));
  if (rows && rows.length !== geometries.length)
    throw new BadInput(
      phrase('it has {count} shapes, but its .dbf file has {rows} rows', {
        count: geometries.length,
        rows: rows.length,
      }),
    );

  let [empty, deleted] = [0, 0];
  const shapes = geometries.flatMap((geometry, at): GeoShape[] => {
    if (rows && !rows[at]) return (deleted++, []);
    try {
      return shapesOf({ type: 'Feature', geometry, properties: rows?.[at] }, () => empty++);
    } catch (error) {
      if (projection || !(error instanceof BadInput) || !error.message.includes('WGS 84'))
        throw about(phrase('shape {shape}', { shape: at + 1 }), [], error);
      throw new BadInput(
        phrase('its positions are not degrees, and there is no .prj file beside it to say what they are'),
      );
    }
  });
  return {
    shapes,
    warnings: [
      ...(projection
        ? []
        : [t('There is no .prj file beside the .shp, so its positions were taken as degrees.')]),
      ...(rows
        ? []
        : [t('There is no .dbf file beside the .shp, so its shapes have no names or other properties.')]),
      ...tallied(t('Records with no shape skipped'), empty),
      ...tallied(t('Deleted records skipped'), deleted),
    ],
    refuseGarbled(names) {
      const garbled = names.find((name) => name?.includes(LOST));
      if (garbled)
        throw new BadInput(
          phrase(
            'the name {name} in its .dbf file has letters that are not in {hasCpg, select, true {the encoding of its .cpg file} other {UTF-8}}. Save it as UTF-8, or name its encoding in a .cpg file, such as 1252',
            { name: quote(garbled), hasCpg: Boolean(cpg) },
          ),
        );
    },
  };
}

function geometriesOf(bytes: Uint8Array, projection: string | undefined): unknown[] {
  const copy = new Uint8Array(bytes);
  const view = new DataView(copy.buffer);
  // Lengths count pairs of bytes.
  if (bytes.length < HEADER_BYTES || bytes.length < 2 * view.getUint32(24))
    throw new BadInput(phrase('it is cut off before the end'));
  const stated = view.getUint32(TYPE_AT, true);
  const type = stated % 10;
  if (stated === 0) return Array.from({ length: recordsIn(view) }, () => null);
  if (stated > 30 || ![POINT, LINE, POLYGON, POINTS].includes(type))
    throw new BadInput(
      phrase('its shapes are of type {stated}, and not points, lines or polygons', { stated }),
    );
  recordsIn(view);
  if (projection) checkProjection(projection);
  // The library gives a hole to whichever ring's box holds it, and drops some. A record's rings are laid out as a
  // line's parts are, so they are read as those, and all go in one polygon, which is filled by the even-odd rule.
  view.setUint32(TYPE_AT, type === POLYGON ? LINE : type, true);
  try {
    return parseShp(copy.subarray(0, 2 * view.getUint32(24)), projection || undefined).map((geometry) => {
      if (!geometry || type !== POLYGON) return geometry;
      const { coordinates } = geometry;
      return { type: 'Polygon', coordinates: geometry.type === 'LineString' ? [coordinates] : coordinates };
    });
  } catch {
    throw new BadInput(
      projection ? phrase('it is damaged, or does not fit its .prj file') : phrase('it is damaged'),
    );
  }
}

/** The library would stop in silence at a record that runs past the end. */
function recordsIn(view: DataView): number {
  const end = 2 * view.getUint32(24);
  let [at, count] = [HEADER_BYTES, 0];
  for (; at + 8 <= end; count++) at += 8 + 2 * view.getUint32(at + 4);
  if (at !== end) throw new BadInput(phrase('it is damaged at shape {shape}', { shape: Math.max(1, count) }));
  return count;
}

/** The library would take a projection that it cannot read for degrees. */
function checkProjection(text: string): void {
  try {
    const isOfTheEarth = /^(?:PROJC|GEOGC|GEODCRS|COMP|BOUNDCRS)/i.test(text) && text.length < 10_000;
    if (isOfTheEarth && !MISPLACED.some((pattern) => pattern.test(text)) && proj4(text)) return;
  } catch {
    // It is refused below.
  }
  const name = /"([^"]*)"/.exec(text)?.[1] ?? text;
  throw new BadInput(
    phrase('the projection {name} in its .prj file cannot be read. Save it as WGS 84 (EPSG:4326)', {
      name: quote(name),
    }),
  );
}
