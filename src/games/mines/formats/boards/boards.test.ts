import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readReference, readReferenceLines } from '../../../../../tests/support/reference.ts';
import { BadInput } from '../../../../core/bad-input.ts';
import { layMinefield } from '../../rules/minefield.ts';
import { parseSetup } from '../../rules/setup.ts';
import { writeGrid } from './grid.ts';
import { MAX_MINES_FILE_BYTES } from '../limits.ts';
import { writeMbf } from './mbf.ts';
import { readMinesFile } from '../read.ts';

const read = (content) => readMinesFile(Buffer.from(content));
const rowsOf = (content) => read(content).setup.rows;
const hexOf = (bytes) => Buffer.from(bytes).toString('hex').replaceAll(/../g, '$& ');

test('every reference board is the same as a grid, as MBF and as hex', (context) => {
  const boards = readReferenceLines(context, 'mines/boards-3bv.jsonl');
  expect(boards.length).toBeGreaterThan(100);
  for (const board of boards) {
    for (const content of [writeGrid(board), writeMbf(board), hexOf(writeMbf(board))])
      expect(rowsOf(content)).toEqual(board.rows);
  }
});

describe('MBF', () => {
  test('is the size, the count and each mine by column and row', () => {
    const setup = { rows: ['..*', '...'], start: 'imported', first: null, finish: 'open' };
    expect(read([3, 2, 0, 1, 2, 0])).toEqual({ format: 'mbf', setup, warnings: [] });
    expect([...writeMbf(setup)]).toEqual([3, 2, 0, 1, 2, 0]);
  });

  test.for(['arbiter-beginner', 'arbiter-expert-wasted-clicks'])(
    '%s has the board of its replay',
    (name, context) => {
      const bytes = (ending) =>
        Buffer.from(readReference(context, `mines/replays/${name}.${ending}`), 'latin1');
      expect(rowsOf(bytes('mbf'))).toEqual(rowsOf(bytes('rawvf')));
      expect(Buffer.from(writeMbf(read(bytes('mbf')).setup))).toEqual(bytes('mbf'));
    },
  );

  test.each([
    [42, 46, '.'],
    [255, 254, '.'],
    [254, 255, '*'],
    [1, 1, '*'],
  ])(
    'an imported %i×%i board of %s may have no mines or nothing else, and start like text',
    (width, height, cell) => {
      const rows = Array.from({ length: height }, () => cell.repeat(width));
      expect(rowsOf(writeMbf({ rows }))).toEqual(rows);
    },
  );

  test.each([
    '03 02 00 01 02 00',
    '030200010200',
    '0x03, 0X02, 0x00, 0x01,\r\n\r\n0x02, 0x00',
    'My board\n03\n02\n00\n01\n02\n00',
  ])('is read from the hex %j', (text) => expect(rowsOf(text)).toEqual(['..*', '...']));

  test.each([
    [[3, 2, 0], 'cut off within its first 4 bytes'],
    [[3, 2, 0, 2, 2, 0], 'cut off: a 3×2 board with 2 mines takes 8 bytes, not 6'],
    [[3, 2, 0, 1, 2, 0, 0], 'too long'],
    [[3, 0, 0, 0], 'a 3×0 board has no cells'],
    [[3, 2, 0, 7], '7 mines do not fit'],
    [[3, 2, 0, 1, 3, 0], 'mine 1, at column 3, row 0, is off the 3×2 board'],
    [[3, 2, 0, 2, 2, 0, 2, 0], 'mine 2, at column 2, row 0, is listed twice'],
    ['03 02 00 02\n02 00\n00 02', 'line 3: read as MBF in hex: mine 2'],
    ['03 02 00 01\n02 0', 'line 2: "0" is not hex in pairs'],
  ])('%j is refused: %s', (content, fault) => expect(() => read(content)).toThrow(fault));
});

describe('a text grid', () => {
  test.each([
    '*...\n..*.',
    '\uFEFF\r\n*...  \r\n\r\n..*.\r\n',
    '* . . .\r. . * .',
    'X000\n00x0',
    '*211\n12*1',
    '1 0 0 0\n0 0 1 0',
    '"*",".",".","."\n".",".","*","."\n,,,',
    '*…\n..💣.',
    'My best board\n# from a friend\n*---\n--*-',
    Buffer.from('\uFEFF*...\r\n..*.', 'utf16le'),
    Buffer.from('\uFEFF*...\r\n..*.', 'utf16le').swap16(),
  ])('is read from %j', (content) => {
    expect(read(content)).toMatchObject({ format: 'grid', setup: { rows: ['*...', '..*.'] } });
  });

  test.each([
    ['*..\n\n..', 'line 3: this row has 2 cells, but the first has 3'],
    ['*..\n.?.', 'line 2: "?" is not a cell'],
    ['*..\n# # #', 'line 2: "#" is not a cell'],
    ['*1.\n.2.', 'line 2: the 2 in column 1 touches 1 mine'],
    ['*,,*\n,*,*', 'line 1: a gap is not a cell'],
    ['.'.repeat(256), 'line 1: a board has at most 255 cells a side'],
    ['.\n'.repeat(256), 'line 256: a board has at most 255 cells a side'],
    [' \n', 'it is empty'],
    ['Dear diary', 'it is not a text grid'],
  ])('fault %# is named', (content, fault) => expect(() => read(content)).toThrow(fault));
});

describe('a Tatham game ID', () => {
  // From `sgt-mines --generate`, which lays the mines asked for and keeps an opening round the first cell.
  test.each([
    ['9x9:7,8,mc0d6254bc6da9d1f40490', 10, 79],
    ['5x5:3,4,mfa2f220', 3, 23],
    ['7x3:4,2,m78ac78', 4, 18],
    ['8x8:6,7,m71ab52b1db9cb7c6', 10, 62],
    ['11x5:9,4,m61ec1044574b78', 8, 53],
    [
      '30x16:29,15,ma9f62c3718fcee7c054c9d1d21461ba7e3d5bbbdbb3ca3f87a65935b22dab48ec32c1533f298c2f83f7e68bea70a7dbabc40d4a2da3c70a396305960',
      99,
      479,
    ],
  ])('%s is unmasked', (id, mines, first) => {
    const { format, setup } = read(id);
    const field = layMinefield(setup.rows);
    expect([format, field.mines, setup.first, field.numbers[first]]).toEqual(['tatham', mines, first, 0]);
  });

  test.each([
    '5x5:3,4,u1001080',
    '5x5:3,4,1001080',
    '\r\n5X5N3:3,4,MFA2F220\r\n',
    'Game ID: 5x5:3,4,mfa2\nf220',
    'https://example.org/mines.html#5x5%3A3%2C4%2Cmfa2f220',
  ])('is read from %j', (id) => {
    expect(read(id).setup).toMatchObject({ rows: ['...*.', '.....', '.....', '*....', '*....'], first: 23 });
  });

  test('may lack the first cell', () => expect(read('5x5:mfa2f220').setup.first).toBeNull());

  test.each([
    ['30x16n99#1', 'Open a cell there, then copy the game ID'],
    ['30x16n99', 'has no mines in it'],
    ['9x9:r10,u,3f2a', 'has no mines in it'],
    ['\n5x5:3,4,mfa2f', 'line 2: the ID is cut off: its board takes 7 hex digits, not 4'],
    ['5x5:3,4,mfa2g220', '"g" is not a hex digit'],
    ['5x5n4:3,4,mfa2f220', 'says 4 mines, but holds 3'],
    ['5x5:5,0,mfa2f220', 'the first cell is off the board'],
    ['5x5:3,0,mfa2f220', 'its first cell is a mine'],
    ['256x5:3,0,m00', 'not 256×5'],
    ['5x5:3,4,mfa2f220\n7x3:4,2,m78ac78', 'line 2: this is a second game ID'],
  ])('%j is refused: %s', (id, fault) => expect(() => read(id)).toThrow(fault));
});

test('input past the limits is refused', () => {
  expect(() => read(Buffer.alloc(MAX_MINES_FILE_BYTES + 1))).toThrow('larger than the limit of 16 MB');
  expect(() => read('.'.repeat(1_000_001))).toThrow('at most 1000000 characters');
});

test('a damaged file gives a board that the rules accept, or bad input', () => {
  const samples = [
    [3, 2, 0, 1, 2, 0],
    '03 02 00 01 02 00',
    '*1.\n11.',
    '5x5:3,4,mfa2f220',
    'Width: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n0.0 lc (8 8)\n0.1 lr 1 1 (8 8)',
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...samples),
      fc.nat(),
      fc.nat(9),
      fc.uint8Array({ maxLength: 2 }),
      (sample, at, cut, put) => {
        const bytes = [...Buffer.from(sample)];
        bytes.splice(at % bytes.length, cut, ...put);
        let setup;
        try {
          setup = read(bytes).setup;
        } catch (error) {
          if (error instanceof BadInput) return;
          throw error;
        }
        expect(parseSetup(setup)).toEqual(setup);
      },
    ),
    { numRuns: 2000 },
  );
});
