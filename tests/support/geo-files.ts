// Small files of geography, written from each format's specification.

export const kml = (inside) =>
  `<?xml version="1.0"?>\n<kml xmlns="http://www.opengis.net/kml/2.2"><Document>\n${inside}\n</Document></kml>`;

export const placemark = (name, geometry, coordinates) =>
  `<Placemark><name>${name}</name><${geometry}><coordinates>${coordinates}</coordinates></${geometry}></Placemark>`;

const bytesOf = (Kind, ...values) => Buffer.from(Kind.from(values).buffer);
const bigEndian = (...values) => bytesOf(Int32Array, ...values).swap32();

/** A .shp file. A record is a position for type 1, a list of paths for types 3 and 5, or null. */
export function shp(type, records) {
  const body = records.flatMap((record, at) => {
    const parts = [bytesOf(Int32Array, record ? type : 0)];
    if (record && type !== 1) {
      const starts = record.map((_, path) => record.slice(0, path).flat().length);
      parts.push(Buffer.alloc(32), bytesOf(Int32Array, record.length, record.flat().length, ...starts));
    }
    const content = Buffer.concat([...parts, bytesOf(Float64Array, ...(record?.flat(2) ?? []))]);
    return [bigEndian(at + 1, content.length / 2), content];
  });
  const length = 100 + Buffer.concat(body).length;
  const header = [
    bigEndian(9994, 0, 0, 0, 0, 0, length / 2),
    bytesOf(Int32Array, 1000, type),
    Buffer.alloc(64),
  ];
  return Buffer.concat([...header, ...body]);
}

/** A .dbf file of names and populations, with a byte for each letter. A third value marks a deleted row. */
export function dbf(rows) {
  const header = Buffer.alloc(97);
  header.writeUInt32LE(rows.length, 4);
  header.set([3]);
  header.set([97, 0, 33], 8);
  for (const [at, column] of ['NAME\0\0\0\0\0\0\0C', 'POP_MAX\0\0\0\0N'].entries()) {
    header.write(column, 32 + 32 * at);
    header[48 + 32 * at] = 16;
  }
  header[96] = 13;
  const lines = rows.map(([name, people = '', mark = ' ']) => mark + name.padEnd(16) + people.padStart(16));
  return Buffer.concat([header, Buffer.from(lines.join(''), 'latin1')]);
}

/** Zone 32 north, as ArcGIS writes it. Its false easting of 500 km lies on 9° east. */
export const UTM_32 =
  'PROJCS["WGS_1984_UTM_Zone_32N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",9.0],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]';
