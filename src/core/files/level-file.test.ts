import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { block, designWith, peg } from '../../../tests/support/peg-boards.ts';
import { loadGame } from '../../games/index.ts';
import { readJsonFile } from './json.ts';
import { readLevelFile, writeLevelFile } from './level-file.ts';

const game = await loadGame('pegs');
const read = (text) => readJsonFile(new TextEncoder().encode(text), (raw) => readLevelFile(game, raw));
const OBJECTS = [peg('orange', 410, 300), block(200, 500.5, 80, 20, 15)];
const stored = readFileSync('tests/stored/level-1.json', 'utf8');

test('a stored level of format 1 still opens whole, also after Windows has saved it', async () => {
  expect(await read(stored)).toEqual(designWith(OBJECTS));
  expect(await read(`\uFEFF${stored.replaceAll('\n', '\r\n')}`)).toEqual(designWith(OBJECTS));
});

test('a level whose name is not in UTF-8 is refused, with the line', async () => {
  const bytes = readFileSync('tests/reported/level-encoding-a.json');
  await expect(readJsonFile(bytes, (raw) => readLevelFile(game, raw))).rejects.toThrow(
    'line 1: it has letters that are not in UTF-8. Save it as UTF-8',
  );
});

test.each(['#0', '"#1"', '$& <b>\\', '🐚'])(
  'a level called %s is read back as it was written',
  async (name) => {
    expect(await read(writeLevelFile('pegs', designWith(OBJECTS, { name })))).toEqual(
      designWith(OBJECTS, { name }),
    );
  },
);

test.each([
  [stored.replace('500.5', '1e999'), 'line 11: object 2: its place down should be a number'],
  [stored.replace('410', '4100'), 'line 10: the orange peg at 4100, 300 is not inside the field'],
  [stored.replace('"format": 1', '"format": 2'), 'this level was made by a newer Pastimery'],
  [stored.replace('"pegs"', '"mines"'), 'it is a level of "mines", not of pegs'],
  ['{"format":1}', 'it is not a Pastimery level'],
])('a bad level file names its line and its fault: %#', async (text, fault) => {
  await expect(read(text)).rejects.toThrow(fault);
});
