import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { layMinefield } from '../../rules/minefield.ts';
import { readMinesFile } from '../read.ts';

const reported = (name) => readFileSync(`tests/reported/${name}`, 'utf8');
const read = (text, encoding) => readMinesFile(Buffer.from(text, encoding));

describe('a PTTACG link', () => {
  const link = reported('mines-pttacg-a.txt');

  test('has five cells to a digit, the first in the highest bit', () => {
    const { format, setup } = read(link);
    expect(format).toBe('pttacg');
    expect(layMinefield(setup.rows)).toMatchObject({ width: 16, height: 16, mines: 16 });
    expect(setup.rows.slice(0, 2)).toEqual(['*...............', '.............*..']);
  });

  test.each([
    '?b=32&m=4g',
    'b=32&m=4G',
    'https://example.org/?m=4g&amp;b=32',
    'Try (https://example.org/#/game/board-editor?b=32&m=4g).',
    '?b=32&m=4\r\ng\r\nthanks',
  ])('is read from %j', (text) => expect(read(text).setup.rows).toEqual(['..*', '..*']));

  test.each([
    ['1', 9, 9],
    ['2', 16, 16],
    ['3', 30, 16],
    ['916', 9, 16],
    ['1609', 16, 9],
  ])('of size %s is %i×%i', (size, width, height) => {
    const { setup } = read(`?b=${size}&m=${'0'.repeat(Math.ceil((width * height) / 5))}`);
    expect(layMinefield(setup.rows)).toMatchObject({ width, height });
  });

  test('says that its clicks are left out', () => {
    expect(read('?b=32&m=4g&c=AQ').warnings).toEqual([expect.stringContaining('without the clicks')]);
  });

  test.each([
    [link.slice(0, -5), 'the link is cut off: a 16×16 board takes 52 digits'],
    ['?b=32&m=4g0', 'the link is too long'],
    ['?b=32&m=4z', '"z" is not a digit in base 32'],
    ['?b=32&m=41', 'a mine is off the board'],
    ['?b=4&m=0', '"b=4" is not the size of a board'],
    ['?b=3', 'the link has no mines in it'],
    ['?b=32&m=4g\n?b=32&m=40', 'line 2: this is a second link'],
  ])('fault %# is named', (text, fault) => expect(() => read(text)).toThrow(fault));
});

describe('a game saved by Tatham’s Mines', () => {
  const save = reported('mines-tatham-save-a.sav');
  const byId = read('9x9:8,7,mf6f0a672d2b5034636bc0');

  test('has the board of its DESC line, whatever size the next game is to have', () => {
    expect(layMinefield(byId.setup.rows)).toMatchObject({ width: 9, height: 9, mines: 10 });
    expect(read(save)).toEqual(byId);
    expect(read(save.replace('PARAMS  :6:9x9n10', 'PARAMS  :8:30x16n99'))).toEqual(byId);
  });

  test('says that its moves are left out', () => {
    expect(read(`${save.trimEnd()}\nMOVE    :4:O8,7\nMOVE    :4:F0,0\n`).warnings).toEqual([
      'line 12: the board starts afresh, without the 2 moves of the saved game',
    ]);
  });

  test.each([
    [save.replace('5:Mines', '3:Net'), 'line 3: it is a saved game of "Net", not of Mines'],
    [save.replace(/26:.*/, '10:r10,u,3f2a'), 'line 7: this ID has no mines in it'],
    [save.replace('CPARAMS :6:9x9n10', 'CPARAMS :4:easy'), 'line 5: "easy" is not the size of a board'],
    [save.slice(0, save.indexOf('DESC')), 'it has no DESC line'],
    [save.slice(0, save.indexOf('DESC') + 25), 'line 7: the ID is cut off'],
    [`${save}\n${save}`, 'a second saved game'],
  ])('fault %# is named', (text, fault) => expect(() => read(text)).toThrow(fault));
});

test('a position is named for what it is', () => {
  expect(() => read(reported('mines-jsm-position-a.mine'))).toThrow('line 1: this is a position');
});

test('a title that may be a row with a slip in it is listed', () => {
  expect(read('oozo\noxoo\noooo').warnings).toEqual([expect.stringContaining('line 1: "oozo" was left out')]);
  expect(read('My board\noxoo\noooo').warnings).toEqual([]);
});

test('bytes that are not UTF-8 may lie in a title, but not among the cells', () => {
  expect(read('Spielfeld f\xFCr dich\n*..', 'latin1').setup.rows).toEqual(['*..']);
  expect(() => read('*..\n.\xD7.', 'latin1')).toThrow('line 2: it has letters that are not in UTF-8');
});
