import { readdirSync, readFileSync } from 'node:fs';
import { loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { FONTS, LAYOUTS, newSurface, plain } from '../../../tests/support/drawn.ts';
import { noisyPicture } from '../../../tests/support/marked-map.ts';
import { boundsOfSize, hexesIn } from '../../kits/hex/index.ts';
import { decodePng } from '../document/pixels/png.ts';
import { CanvasPen, Sprites } from '../drawing/canvas-pen.ts';
import { PenPath } from '../drawing/pen.ts';
import { readRaster } from '../drawing/raster.ts';
import { Pages } from './pdf/pages.ts';
import { writePdf } from './pdf/pdf.ts';
import { plainPng } from './pdf/plain-png.ts';
import { writeSvg } from './svg.ts';

/** ImageMagick wrote these. */
const FOLDER = 'tests/stored/pictures';

/** By the canvas library's own decoder. */
async function pixelsOf(file, within) {
  const raster = { ...file, image: await loadImage(file.bytes) };
  const { width, height } = raster;
  const surface = newSurface(width, height);
  new CanvasPen(surface, new Sprites(1, newSurface), 0, 0).picture(
    raster,
    { x: 0, y: 0, width, height },
    within,
  );
  return surface.getImageData(0, 0, width, height).data;
}

/** Red on the left and blue on the right, 40 by 20. */
function photograph() {
  const surface = newSurface(40, 20);
  for (const [x, fillStyle] of [
    [0, '#ff0000'],
    [20, '#0000ff'],
  ])
    Object.assign(surface, { fillStyle }).fillRect(x, 0, 20, 20);
  return surface.canvas.toBuffer('image/jpeg');
}

test('a picture that is on 49 hexes and several sheets is in an SVG and a PDF once, at its own size', async () => {
  const own = noisyPicture(3, 37);
  const hexes = [...hexesIn(boundsOfSize(7, 7))].map((hex) => [hex, { symbol: own.id }]);
  const sheet = plain(LAYOUTS[0], { pictures: [own], variants: [{ name: 'A', hexes }] }).sheet('variant-1');
  const svg = writeSvg(sheet, { legend: false });
  const [, id] = /<image id="(\w+)" width="37" height="37"/.exec(svg);
  expect([own.png, `"#${id}"`].map((text) => svg.split(text).length - 1)).toEqual([1, 49]);
  const pdf = Buffer.from((await writePdf(sheet, FONTS, { hexMm: 60 })).bytes).toString('latin1');
  expect(pdf.match(/\/Type \/Page\n/g).length).toBeGreaterThan(3);
  // Its colours, and its alpha.
  expect(pdf.match(/\/Width \d+/g)).toEqual(['/Width 37', '/Width 37']);
});

test.each(readdirSync(FOLDER))('%s is printed with the pixels that a canvas shows', async (name) => {
  const raster = readRaster(readFileSync(`${FOLDER}/${name}`));
  const [ours, right] = [decodePng(plainPng(raster), 100).rgba, await pixelsOf(raster)];
  // A canvas keeps each colour multiplied by its alpha.
  const shown = (pixels, at) => (at % 4 === 3 ? pixels[at] : (pixels[at] * pixels[at | 3]) / 255);
  expect(ours).toHaveLength(right.length);
  expect(ours.filter((_, at) => Math.abs(shown(ours, at) - shown(right, at)) > 2)).toHaveLength(0);
});

test('a JPEG is cut to a path, and one that was taken sideways stands upright', async () => {
  const file = photograph();
  const cut = await pixelsOf(readRaster(file), new PenPath().box(0, 0, 30, 20));
  expect([4 * 5, 4 * 25 + 2, 4 * 35 + 3].map((at) => Math.round(cut[at] / 255))).toEqual([1, 1, 0]);
  // One Exif entry: orientation 6, a quarter turn clockwise.
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  const turned = readRaster(Buffer.concat([file.subarray(0, 2), exif, file.subarray(2)]));
  const pixels = await pixelsOf(turned);
  expect([turned.width, turned.height, pixels[4 * 19] > 200, pixels[4 * 20 * 39 + 2] > 200]).toEqual([
    20,
    40,
    true,
    true,
  ]);
});

test('a JPEG with stray bytes between its segments, which a table takes, is printed too', () => {
  const file = photograph();
  const second = 4 + file.readUInt16BE(4);
  const raster = readRaster(
    Buffer.concat([file.subarray(0, second), Buffer.alloc(3), file.subarray(second)]),
  );
  expect([raster.width, raster.height]).toEqual([40, 20]);
  const pages = new Pages('', FONTS);
  pages.add(10, 10, (page) =>
    page({ mm: 1, x: 0, y: 0 }, (pen) => pen.picture(raster, { x: 0, y: 0, width: 5, height: 5 })),
  );
  expect(pages.count).toBe(1);
});

test('a file that is no picture, or is cut off, or is too large, is refused with the cause', () => {
  const png = readFileSync(`${FOLDER}/alpha-interlaced.png`);
  const huge = Buffer.from(png).fill(1, 16, 24);
  expect(() => readRaster(Buffer.from('GIF89a'))).toThrow('neither a PNG nor a JPEG');
  expect(() => readRaster(photograph().subarray(0, 30))).toThrow('cut off');
  expect(() => readRaster(huge)).toThrow('past the limit of 100 million');
  const print = (bytes) =>
    new Pages('', FONTS).add(10, 10, (page) =>
      page({ mm: 1, x: 0, y: 0 }, (pen) =>
        pen.picture(readRaster(bytes), { x: 0, y: 0, width: 5, height: 5 }),
      ),
    );
  expect(() => print(png.subarray(0, 200))).toThrow('cut off or damaged');
});
