import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { afterAll, expect, test } from 'vitest';
import { writeLevelFile } from '../../src/core/files/level-file.ts';
import { withPictures } from '../../src/core/pictures/files.ts';
import { readPicture } from '../../src/core/pictures/picture.ts';
import { parseTable } from '../../src/games/table/rules/parse/index.ts';
import { pointName, snap } from '../../src/games/table/rules/places.ts';
import { game as wargame } from '../../src/games/wargame/game.ts';
import { linesOf, pastimery } from '../support/command.ts';
import { poppler } from '../support/poppler.ts';
import { fordModule } from '../support/vassal.ts';
import { everythingWith } from '../support/classic-wargame.ts';
import { scenarioWith } from '../support/wargame.ts';

const root = mkdtempSync(join(tmpdir(), 'pastimery-table-'));
afterAll(() => rmSync(root, { recursive: true }));

function printed(name, content, ...flags) {
  const [file, pdf] = [join(root, name), join(root, `${name}.pdf`)];
  writeFileSync(file, content);
  const result = pastimery(['table', 'print', file, '-o', pdf, '--json', ...flags]);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  return { pdf, ...linesOf(result)[0] };
}

const tableWith = (parts) =>
  writeLevelFile('table', {
    name: 'Sheet',
    sides: [{ id: 'a', name: 'A', colour: '#000000' }],
    boards: [{ type: 'tray', id: 'b', name: 'B', width: 9, height: 9 }],
    ...parts,
  });

/** The box round the pixels of one colour, in millimetres, from a page at two pixels to the millimetre. */
function boxOf(context, pdf, page, colour) {
  const picture = poppler(context, 'pdftoppm', '-r', '50.8', '-aaVector', 'no', '-f', page, '-l', page, pdf);
  const [head, width] = /^P6\n(\d+) \d+\n255\n/.exec(picture.toString('latin1', 0, 20));
  const [xs, ys] = [[], []];
  for (let at = 0; head.length + 3 * at < picture.length; at++)
    if (picture.readUIntBE(head.length + 3 * at, 3) === colour) {
      xs.push((at % width) / 2);
      ys.push(Math.floor(at / width) / 2);
    }
  return [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
}

test('a counter is printed at its true size, and its back lies behind it', (context) => {
  const kind = (id, front, back) => ({
    id,
    name: id,
    width: 20,
    height: 25,
    faces: [{ colour: front }, { colour: back }],
  });
  const plain = { ...kind('plain', '#888888', '#888888'), copies: 13 };
  const { pdf, pages } = printed(
    'a.json',
    tableWith({ kinds: [plain, kind('one', '#ff0000', '#0000ff'), { ...plain, id: 'rest' }] }),
  );
  const [[left, right, top, bottom], back] = [
    boxOf(context, pdf, 1, 0xff_0000),
    boxOf(context, pdf, 2, 0x00_00ff),
  ];
  const near = (values) => values.map((value) => expect.toSatisfy((found) => Math.abs(found - value) <= 1));
  expect([pages, right - left, bottom - top]).toEqual([2, ...near([20, 25])]);
  expect(back).toEqual(near([210 - right - 0.5, 210 - left - 0.5, top, bottom]));
});

test('a module is imported and printed, with each picture at its own resolution', (context) => {
  const [module, table] = [join(root, 'ford.vmod'), join(root, 'ford.json')];
  writeFileSync(module, fordModule());
  expect(linesOf(pastimery(['table', 'import', module, '-o', table, '--json']))).toMatchObject([
    { boards: 1, pieces: 5, decks: 1, setups: 2 },
  ]);
  const pdf = join(root, 'ford.pdf');
  expect(linesOf(pastimery(['table', 'print', table, '-o', pdf, '--json']))).toMatchObject([
    { parts: { counters: 2, setups: 4, charts: 1 }, warnings: [] },
  ]);
  const sizes = String(poppler(context, 'pdfimages', '-list', pdf)).match(/(?<=image\s+)\d+\s+\d+/g);
  expect([...new Set(sizes.map((size) => size.replace(/\s+/, '×')))].toSorted()).toEqual([
    '180×252',
    '20×20',
    '300×200',
    '300×300',
    '600×400',
    '60×60',
  ]);
});

test('a WebP is printed too, and a picture that the file lacks is reported', (context) => {
  const picture = readPicture(createCanvas(37, 41).encodeSync('webp'));
  const faces = [{ picture: picture.id }, { picture: `sha256-${'0'.repeat(64)}` }];
  const { pdf, warnings } = printed(
    'b.json',
    withPictures(tableWith({ kinds: [{ id: 'k', name: 'K', faces }] }), [picture]).join(''),
  );
  expect(String(poppler(context, 'pdfimages', '-list', pdf))).toMatch(/image\s+37\s+41/);
  expect(warnings).toEqual([expect.stringContaining('1 picture could not be had')]);
});

test('a long chart goes on over pages, with its headings on each and nothing lost', (context) => {
  const rows = [
    ['Roll', 'Effect'],
    ...Array.from({ length: 90 }, (_, at) => [`r${at}`, 'a long effect '.repeat(at % 14)]),
  ];
  const { pdf } = printed(
    'c.json',
    tableWith({ charts: [{ id: 'c', name: 'Weather', rows }] }),
    '--paper',
    'letter',
  );
  const pages = String(poppler(context, 'pdftotext', '-layout', pdf, '-'))
    .split('\f')
    .slice(0, -1);
  expect(pages.map((page) => /Roll\s+Effect/.test(page))).toEqual([true, true, true]);
  expect(pages.join().match(/\br\d+\b/g)).toEqual(rows.slice(1).map(([roll]) => roll));
  expect(pages.join().match(/effect/g)).toHaveLength(rows.join().match(/effect/g).length);
});

test('a chart whose headings read from the right has its columns from the right', (context) => {
  const chart = (id, ...headings) => ({ id, name: id, rows: [headings, [`${id}1`, `${id}2`]] });
  const { pdf } = printed(
    'e.json',
    tableWith({ charts: [chart('a', 'Die', 'Loss'), chart('b', 'نرد', 'خسارة')] }),
  );
  expect(
    String(poppler(context, 'pdftotext', '-layout', pdf, '-'))
      .match(/[ab][12]/g)
      .join(' '),
  ).toBe('a1 a2 b2 b1');
});

test('a scenario prints its counters, its set-up and its charts', (context) => {
  const { pdf } = printed(
    'd.json',
    writeLevelFile('wargame', scenarioWith(['0101 infantry', '0203 cavalry'], { size: 4 })),
    '--parts',
    'counters,setups,charts,boards',
  );
  const text = String(poppler(context, 'pdftotext', '-layout', pdf, '-'));
  for (const words of [/Counters 1 of 1, backs/, /red\s+0203/, /Die\s+1:/, /Map\s+Sheet 1 of 1/])
    expect(text).toMatch(words);
});

test.each(Object.entries(wargame.levels))(
  '%s opens as a table with every unit in its hex, or on its turn',
  async (_, scenario) => {
    const { boards, setups, kinds } = parseTable(await wargame.opensAs.level(scenario));
    const lying = setups[0].pieces.flatMap(({ kind, place, face, label }) => {
      const { side, faces } = kinds.find(({ id }) => id === kind);
      const board = boards.find(({ id }) => id === place.board);
      expect(snap(board, place)).toEqual({ x: place.x, y: place.y });
      const hex = /\d{4}/.exec(board.type === 'map' ? pointName(board, place) : label)?.[0];
      return side
        ? [
            [
              side,
              hex,
              faces.length - face,
              board.type === 'map' ? 1 : board.boxes.indexOf(pointName(board, place)) + 1,
            ].join(),
          ]
        : [];
    });
    const units = scenario.units.map(({ side, hex, kind, steps, turn = 1 }) =>
      [
        `side-${side + 1}`,
        hex,
        steps ?? scenario.rules.kinds.find(({ id }) => id === kind).steps,
        turn,
      ].join(),
    );
    expect(lying.toSorted()).toEqual(units.toSorted());
  },
);

test('a scenario’s table has each counter’s own figures and range, its areas and its rule book', async () => {
  const scenario = wargame.parseLevel(everythingWith());
  const { kinds, boards, charts } = parseTable(await wargame.opensAs.level(scenario));
  const facesOf = (id) => kinds.find(({ faces }) => faces[0].left === String(id)).faces;
  expect([101, 201].map((id) => facesOf(id).map(({ figures }) => figures))).toEqual([
    ['4-4-4', '1-3-4'],
    ['7-4-2', '4-2-2'],
  ]);
  expect([103, 199].map((id) => facesOf(id)[0].right)).toEqual(['R2', 'L2']);
  expect(boards[0].map.realm.slice(1, 6)).toEqual([
    '.aaa..b.',
    '.aaa.bb.',
    '...b.b..',
    '........',
    '...c....',
  ]);
  expect(charts.find(({ name }) => name === 'The turn').text).toContain('\n\n3. Trains for blue.');
});
