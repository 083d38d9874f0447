import { fromArrayBuffer, type GeoTIFF, type GeoTIFFImage } from 'geotiff';
import proj4 from 'proj4';
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { checkRoom, type HeightGrid, longitudeNear, MOST_HEIGHTS, VOID, wholeMetres } from './grid.ts';
import { expectPacking } from './tiff-blocks.ts';

const WARP = phrase('Save it as WGS 84 (EPSG:4326), with QGIS or gdalwarp');
const [PROJECTED, GEOGRAPHIC] = [1, 2];
const PIXEL_IS_POINT = 2;
const [METRE, FOOT, SURVEY_FOOT, DEGREE] = [9001, 9002, 9003, 9102];
/** Heights are read a band of rows at a time, since the file's numbers may be four times the size of ours. */
const BAND_CELLS = 1 << 20;

export async function readGeoTiff(bytes: Uint8Array, room: number): Promise<HeightGrid> {
  try {
    const file = await fromArrayBuffer(new Uint8Array(bytes).buffer);
    checkLists(file, new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    // Lists that the library reads later are taken for little-endian, whatever the file says.
    file.parser.eager = true;
    const image = await file.getImage();
    const [columns, rows] = [image.getWidth(), image.getHeight()];
    if (image.getSamplesPerPixel() > 2 || image.getBitsPerSample() <= 8)
      throw new BadInput(phrase('it is a picture, such as shaded relief, and holds no heights'));
    checkRoom(columns, rows, room);
    return { columns, rows, ...placingOf(image), metres: await metresOf(image, bytes.length) };
  } catch (error) {
    throw error instanceof BadInput
      ? error
      : new BadInput(phrase('it is a TIFF file that is cut off or damaged'));
  }
}

/** The library makes room for each list of the first picture before it reads one, which may be gigabytes. */
function checkLists({ bigTiff, littleEndian, firstIFDOffset }: GeoTIFF, view: DataView): void {
  const big = (at: number): number => Number(view.getBigUint64(at, littleEndian));
  const lists = bigTiff ? big(firstIFDOffset) : view.getUint16(firstIFDOffset, littleEndian);
  for (let list = 0; list < lists; list++) {
    const at = firstIFDOffset + (bigTiff ? 12 + 20 * list : 6 + 12 * list);
    if ((bigTiff ? big(at) : view.getUint32(at, littleEndian)) > view.byteLength)
      throw new RangeError('a list longer than the file');
  }
}

async function metresOf(image: GeoTIFFImage, fileSize: number): Promise<Int16Array> {
  const [columns, rows, blockRows] = [image.getWidth(), image.getHeight(), image.getTileHeight()];
  const blockCells = image.getTileWidth() * blockRows;
  if (!(
    columns * rows > 0 &&
    blockCells > 0 &&
    blockCells <= Math.min(MOST_HEIGHTS, columns * rows + BAND_CELLS)
  ))
    throw new RangeError('an impossible size');
  await checkBlocks(image, fileSize);
  expectPacking(image.fileDirectory.getValue('Compression') ?? 1);
  const notes = (await image.getGDALMetadata(0)) ?? {};
  const units = image.getGeoKeys()?.VerticalUnitsGeoKey;
  const isFeet =
    units === FOOT || units === SURVEY_FOOT || /^(?:ft|.*f[eo]{2}t)$/i.test(String(notes.UNITTYPE));
  const [scale, offset, unit] = [Number(notes.SCALE ?? 1), Number(notes.OFFSET ?? 0), isFeet ? 0.3048 : 1];
  const gap = Math.fround(image.getGDALNoData() ?? NaN);

  const metres = new Int16Array(columns * rows);
  const band = blockRows * Math.ceil(BAND_CELLS / (blockRows * columns));
  for (let row = 0; row < rows; row += band) {
    const window = [0, row, columns, Math.min(rows, row + band)];
    const values = (await image.readRasters({ window, samples: [0] }))[0]!;
    for (let at = 0; at < values.length; at++) {
      const value = values[at]!;
      metres[row * columns + at] =
        Math.fround(value) === gap ? VOID : wholeMetres((value * scale + offset) * unit);
    }
  }
  return metres;
}

/** A download that was cut short is refused before any of it is unpacked. */
async function checkBlocks(image: GeoTIFFImage, fileSize: number): Promise<void> {
  const { fileDirectory, isTiled, littleEndian } = image;
  // The library would undo the predictor with the bytes in the wrong order, and give wrong heights.
  if (!littleEndian && ((await fileDirectory.loadValue('Predictor')) ?? 1) !== 1)
    throw new BadInput(
      phrase('it is big-endian and has a predictor. Save it again, with QGIS or gdal_translate'),
    );
  const across = Math.ceil(image.getWidth() / image.getTileWidth());
  const blocks = across * Math.ceil(image.getHeight() / image.getTileHeight());
  for (let at = 0; at < blocks; at++) {
    const start = await fileDirectory.loadValueIndexed(isTiled ? 'TileOffsets' : 'StripOffsets', at);
    const size = await fileDirectory.loadValueIndexed(isTiled ? 'TileByteCounts' : 'StripByteCounts', at);
    if (!(Number(start) + Number(size) <= fileSize)) throw new RangeError('a block past the end');
  }
}

function placingOf(image: GeoTIFFImage): Pick<HeightGrid, 'cellOf' | 'placeOf'> {
  const keys = image.getGeoKeys() ?? {};
  const [a, b, x0, c, d, y0] = transformOf(image);
  const area = a * d - b * c;
  if (!Number.isFinite(1 / area + x0 + y0)) throw new RangeError('cells of no size');
  const shift = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0.5 : 0;
  const pointOf = (column: number, row: number): [number, number] => [
    x0 + a * (column - shift) + b * (row - shift),
    y0 + c * (column - shift) + d * (row - shift),
  ];
  const cellAt = (x: number, y: number): [number, number] => [
    (d * (x - x0) - b * (y - y0)) / area + shift,
    (a * (y - y0) - c * (x - x0)) / area + shift,
  ];

  if (keys.GTModelTypeGeoKey === PROJECTED || keys.ProjectedCSTypeGeoKey) {
    const code = Number(keys.ProjectedCSTypeGeoKey);
    const definition = (keys.ProjLinearUnitsGeoKey ?? METRE) === METRE && projectionOf(code);
    if (!definition)
      throw new BadInput(
        code < 32_767
          ? phrase('its projection, EPSG:{code}, cannot be read. {advice}', { code, advice: WARP })
          : phrase('its projection cannot be read. {advice}', { advice: WARP }),
      );
    const { forward, inverse } = proj4(definition);
    return {
      cellOf: (longitude, latitude) => cellAt(...forward<[number, number]>([longitude, latitude])),
      placeOf: (column, row) => inverse(pointOf(column, row)),
    };
  }
  const [middle, latitude] = pointOf(image.getWidth() / 2, image.getHeight() / 2);
  const isDegrees = (keys.GeogAngularUnitsGeoKey ?? DEGREE) === DEGREE && Math.abs(latitude) <= 90;
  if (keys.GTModelTypeGeoKey !== GEOGRAPHIC || !isDegrees)
    throw new BadInput(
      phrase('it does not say that its positions are degrees, or what else they are. {advice}', {
        advice: WARP,
      }),
    );
  return { cellOf: (east, north) => cellAt(longitudeNear(east, middle), north), placeOf: pointOf };
}

/** From a column and a row to the file's own x and y, as two rows of a matrix. */
function transformOf({ fileDirectory }: GeoTIFFImage): [number, number, number, number, number, number] {
  const matrix = fileDirectory.getValue('ModelTransformation');
  if (matrix) return [matrix[0]!, matrix[1]!, matrix[3]!, matrix[4]!, matrix[5]!, matrix[7]!];
  const [tie, scale] = [fileDirectory.getValue('ModelTiepoint'), fileDirectory.getValue('ModelPixelScale')];
  if (!tie || !scale)
    throw new BadInput(
      phrase('it is a plain TIFF, which does not say where on Earth it lies. Save it as a GeoTIFF'),
    );
  return [scale[0]!, 0, tie[3]! - tie[0]! * scale[0]!, 0, -scale[1]!, tie[4]! + tie[1]! * scale[1]!];
}

/** The projections in which heights are commonly published. Their datums lie within metres of WGS 84. */
function projectionOf(code: number): string | undefined {
  const within = (first: number, last: number): boolean => code >= first && code <= last;
  if (code === 3857 || within(32_601, 32_660) || within(32_701, 32_760)) return `EPSG:${code}`;
  // UTM on Europe's datum and on North America's.
  if (within(25_828, 25_838) || within(26_901, 26_923)) return `EPSG:${32_600 + (code % 100)}`;
  if (code === 3035) return '+proj=laea +lat_0=52 +lon_0=10 +x_0=4321000 +y_0=3210000 +ellps=GRS80';
  return undefined;
}
