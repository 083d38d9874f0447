import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32, inflateSync } from 'node:zlib';
import { parseXml } from '@rgrove/parse-xml';
import { afterAll, expect, test } from 'vitest';
import { boundsOfSize, hexesIn } from '../../src/kits/hex/index.ts';
import { writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { planPdf } from '../../src/maps/pictures/pdf/sheets.ts';
import { pastimery } from '../support/command.ts';
import { at } from '../support/maps.ts';
import { poppler } from '../support/poppler.ts';

const root = mkdtempSync(join(tmpdir(), 'pastimery-pictures-'));
afterAll(() => rmSync(root, { recursive: true }));

const NAMES = ['Besançon', 'Győr', 'Αθήναι', 'Москва', 'Huế'];
const MARKUP = '</text><script>&amp;)\\';

function saved(name, columns, rows, names) {
  const bounds = boundsOfSize(columns, rows);
  const map = createMap({
    title: 'Île <b>',
    bounds,
    terrains: [{ id: 'red', name: 'Lava', colour: '#cc2200', symbol: 'none', water: false }],
    base: {
      hexes: [...hexesIn(bounds)].map((hex) => [
        hex,
        { terrain: hex.x === 2 && hex.y === 12 ? 'red' : 'plain' },
      ]),
    },
    variants: [
      {
        name: '1805',
        hexes: names.map((text, index) => [at(3, 1 + index), { settlement: 'town', name: text }]),
      },
    ],
  });
  writeFileSync(join(root, name), writeHexmap(map));
  return join(root, name);
}

// Some keyboards and disks give an accent apart from its letter.
const MAP = saved('map.hexmap', 16, 20, [...NAMES.map((name) => name.normalize('NFD')), `${MARKUP}\0`]);

function exported(name, flags = [], map = MAP) {
  const file = join(root, name);
  return { file, ...pastimery(['map', 'export', map, '-o', file, ...flags]) };
}

test('an SVG keeps names as text, whatever they hold, and numbers every hex', () => {
  const { file, status, stderr } = exported('a.svg', ['--hex-pixels', '10', '--no-legend']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const svg = parseXml(readFileSync(file, 'utf8')).root;
  const within = (element) => [element, ...(element.children ?? []).flatMap(within)];
  const texts = within(svg)
    .filter(({ name }) => name === 'text')
    .map(({ text }) => text);
  expect(texts.slice(320)).toEqual([...NAMES, MARKUP]);
  expect([texts[0], texts[319]]).toEqual(['0000', '1519']);
  expect(within(svg).some(({ name }) => name === 'script' || name === 'b')).toBe(false);
  // 20½ hexes, and a margin of 0.35 above and below.
  expect(svg.attributes.height).toBe('212');
});

test('a PNG is well formed, and has each hex where its size puts it', () => {
  const { file, status } = exported('a.png', ['--hex-pixels', '50', '--no-legend']);
  expect(status).toBe(0);
  const png = readFileSync(file);
  const chunks = new Map();
  for (let start = 8; start < png.length; start += 12 + png.readUInt32BE(start)) {
    const body = png.subarray(start + 4, start + 8 + png.readUInt32BE(start));
    expect(png.readUInt32BE(start + 4 + body.length)).toBe(crc32(body));
    chunks.set(body.toString('latin1', 0, 4), body.subarray(4));
  }
  expect([...chunks.keys()]).toEqual(['IHDR', 'IDAT', 'IEND']);
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  expect([width, height]).toEqual([742, 1060]);
  const rows = inflateSync(chunks.get('IDAT'));
  expect(rows).toHaveLength(height * (1 + 3 * width));
  for (const { x, y } of hexesIn({ left: 0, top: 8, right: 15, bottom: 19 })) {
    const [across, down] = [0.35 + 0.577 + 0.866 * x, 0.85 + y + (x % 2) / 2].map((length) =>
      Math.round(50 * length),
    );
    const start = down * (1 + 3 * width) + 1 + 3 * across;
    expect(rows.toString('hex', start, start + 3)).toBe(x === 2 && y === 12 ? 'cc2200' : 'ece5c3');
  }
});

test('a PDF has hexes of the true size, on numbered sheets that overlap, with an index and a legend', (context) => {
  const { file, status, stderr } = exported('a.pdf', ['--hex-mm', '19,05', '--paper', 'Letter']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const mm = (points) => (Number(points) * 25.4) / 72;
  const pages = String(poppler(context, 'pdftotext', '-bbox', file, '-'))
    .split('<page ')
    .slice(1);
  expect(pages.map((page) => page.slice(0, 38))).toEqual(
    Array(5).fill('width="612.000000" height="792.000000"'),
  );
  const numbers = pages.slice(1).map((page) => {
    const words = page.matchAll(/xMin="([\d.]+)" yMin="([\d.]+)" xMax="([\d.]+)"[^>]*>(\d{4})</g);
    return new Map(
      Array.from(words, ([, left, top, right, id]) => [id, at((mm(left) + mm(right)) / 2, mm(top))]),
    );
  });
  const [first, second, third] = numbers;
  expect(first.get('0010').y - first.get('0000').y).toBeCloseTo(190.5, 1);
  expect(first.get('1000').x - first.get('0000').x).toBeCloseTo(190.5 * Math.cos(Math.PI / 6), 1);
  expect(new Set(numbers.flatMap((page) => [...page.keys()].filter((id) => id !== '1805'))).size).toBe(320);
  // A sheet shows all but 12 mm at each edge, and the next starts 10 mm before it ends.
  expect(first.get('1000').x - second.get('1000').x).toBeCloseTo(215.9 - 24 - 10, 1);
  expect(first.get('0112').y - third.get('0112').y).toBeCloseTo(279.4 - 24 - 10, 1);

  const [front, one, , , four] = String(poppler(context, 'pdftotext', file, '-')).split('\f');
  for (const words of ['Île <b> · 1805', '4 sheets', 'Lava', 'Plain', 'Town']) expect(front).toContain(words);
  for (const name of [...NAMES, MARKUP, 'Sheet 1 of 4']) expect(one.split(name)).toHaveLength(2);
  expect(four).toContain('Sheet 4 of 4');

  // One column of pixels, ten to the millimetre, down the index's ruler and then through the red hex.
  const strip = (page, ...crop) =>
    poppler(context, 'pdftoppm', '-r', '254', '-f', page, '-l', page, ...crop.join(' ').split(' '), file);
  const red = strip('2', '-x 660 -y 2300 -W 1 -H 400').subarray(-1200);
  const top =
    2300 + Array.from({ length: 400 }, (_, row) => red[3 * row + 1]).findIndex((green) => green < 100);
  expect(Math.abs(top / 10 - (12 + 12.35 * 19.05))).toBeLessThan(3);
  const ruler = strip('1', '-gray -x 0 -y 440 -W 1150 -H 1').subarray(-1150);
  expect(Math.abs(ruler.filter((grey) => grey < 200).length - 1001)).toBeLessThan(3);
});

test.each([
  [{ paper: 'a4' }, 18, 10, [297, 210], 1],
  [{ paper: 'a4' }, 10, 15, [210, 297], 1],
  [{ paper: 'a3', hexMm: 10 }, 80, 20, [420, 297], 2],
])(
  'the paper is turned whichever way takes fewer sheets: %o, %i×%i',
  (options, columns, rows, size, count) => {
    const plan = planPdf(createMap({ title: '', bounds: boundsOfSize(columns, rows) }).sheet(), options);
    expect([[plan.page.width, plan.page.height], plan.columns * plan.rows]).toEqual([size, count]);
  },
);

test('a PDF of one sheet is one page, with the title and the legend under the map', (context) => {
  const { file } = exported('one.pdf', ['--hex-mm', '10']);
  const pages = String(poppler(context, 'pdftotext', file, '-'))
    .split('\f')
    .filter(Boolean);
  expect(pages).toHaveLength(1);
  for (const words of ['Île <b> · 1805', 'Lava', '100 mm', '1519']) expect(pages[0]).toContain(words);
});

test('a referee’s PDF in ink, of small hexes, shows hidden mountains on a screen', (context) => {
  const bounds = boundsOfSize(12, 12);
  const inkOf = (terrain) => {
    const hexes = Array.from(hexesIn(bounds), (hex) => [hex, { terrain, 'secret:hex': true }]);
    const map = join(root, 'veiled.hexmap');
    writeFileSync(map, writeHexmap(createMap({ title: 'Veiled', bounds, base: { hexes } })));
    const { file } = exported('veiled.pdf', '--for referee --style ink --hex-mm 3'.split(' '), map);
    // A square of 60 pixels in the middle of the map.
    const crop = '-gray -r 90 -l 1 -x 70 -y 70 -W 60 -H 60'.split(' ');
    const pixels = poppler(context, 'pdftoppm', ...crop, file).subarray(-3600);
    return pixels.reduce((sum, grey) => sum + 1 - grey / 255, 0) / pixels.length;
  };
  expect(inkOf('mountain') - inkOf('plain')).toBeGreaterThan(0.04);
});

test('a PDF numbers its index i, asks to be printed unscaled, and is the same file each time', () => {
  const [first, second] = ['b.pdf', 'c.pdf'].map((name) => readFileSync(exported(name).file, 'latin1'));
  expect(first.replaceAll(/\s/g, '')).toContain('/PageLabels<</Nums[0<</S/r>>1<</S/D>>]>>');
  expect(first).toContain('/PrintScaling /None');
  expect(first === second).toBe(true);
});

test('a picture that leaves out hex numbers unasked says so', () => {
  const told = (...flags) => exported('small.png', ['--hex-pixels', '32', ...flags]).stderr;
  expect([told(), told('--numbers')]).toEqual([expect.stringContaining('hex numbers are left out'), '']);
});

test('letters that no font has are named in a warning', () => {
  // Unicode has no such characters, so no computer has a font for them.
  const map = saved('far.hexmap', 5, 5, ['\u0379\u0380 Tōkyō']);
  for (const name of ['far.pdf', 'far.png']) {
    const { status, stdout, stderr } = exported(name, ['--json'], map);
    expect(status).toBe(0);
    expect(stderr).toContain('no font was found for 2 characters, which show as boxes');
    expect(JSON.parse(stdout).warnings).toHaveLength(1);
  }
});

test.each([
  ['huge.png', ['--hex-pixels', '500'], /past the limit.*up to \d+ pixels a hex/],
  ['huge.pdf', ['--hex-mm', '150'], /\d+ sheets is past the limit of 1000/],
  ['tiny.pdf', ['--hex-mm', '0'], /from 3 to 150 mm/],
  ['odd.pdf', ['--paper', 'a0'], /a4 or letter or a3/],
  ['mixed.png', ['--hex-mm', '16'], /are for PDF/],
])('%s is refused, and no file is left', (name, flags, cause) => {
  const wide = join(root, 'wide.hexmap');
  writeFileSync(wide, writeHexmap(createMap({ title: '', bounds: boundsOfSize(320, 320) })));
  const { file, status, stderr } = exported(name, flags, wide);
  expect(stderr).toMatch(cause);
  expect([status, existsSync(file)]).toEqual([2, false]);
});
