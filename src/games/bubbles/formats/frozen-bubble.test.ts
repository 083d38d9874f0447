import { expect, test } from 'vitest';
import { wait } from '../../../../tests/support/bubbles.ts';
import { readFrozenBubbleLevels, readReference } from '../../../../tests/support/reference.ts';
import { Board } from '../rules/board.ts';
import { parseDesign } from '../rules/design.ts';
import { readFrozenBubble } from './frozen-bubble.ts';

const LINES = Array.from({ length: 10 }, (_, row) => (row % 2 === 0 ? '0 1 2 3 4 5 6 7' : '- 0 - - - - 7'));
const LEVEL = LINES.join('\n');

const SPELLINGS = {
  'as it is': (text) => text,
  'with Windows line ends and a byte-order mark': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'with tabs': (text) => text.replaceAll(/ +/g, '\t'),
  'with single spaces and no last line end': (text) => text.replaceAll(/ +/g, ' ').trim(),
  'with runs of blank lines that hold spaces': (text) =>
    `\n \n${text.replaceAll('\n\n', ' \n\t\n\n \n')}\n\n`,
};

test.for(Object.keys(SPELLINGS))('all of Debian’s levels match the reference, %s', (spelling, context) => {
  const { levels } = JSON.parse(readReference(context, 'bubbles/frozen-bubble-expected.json'));
  const found = readFrozenBubble(SPELLINGS[spelling](readFrozenBubbleLevels(context))).map(
    (design, index) => {
      const cells = design.rows.join('');
      const byColour = Array.from('rbogmypw', (colour) => cells.split(colour).length - 1);
      return {
        level: index + 1,
        bubbles: cells.replaceAll('.', '').length,
        colours: byColour.filter(Boolean).length,
        byColour,
        rowsUsed: design.rows.findLastIndex((row) => /[^.]/.test(row)) + 1,
        unattached: Board.dealt(parseDesign(design), 0).bursts[0].removals.length,
      };
    },
  );
  expect(found).toHaveLength(100);
  expect(found).toEqual(levels);
});

test('0 is a colour, and a dash is empty', () => {
  const [{ grid, rows }] = readFrozenBubble(LEVEL);
  expect([grid, rows.length, rows[0], rows[9]]).toEqual(['staggered', 10, 'rbogmypw', '.r....w']);
});

test('a level has Frozen Bubble’s rules: left alone, it fires each 10.5 seconds, and nine shots lower the ceiling', () => {
  const [design] = readFrozenBubble(
    LINES.map((line, row) => (row < 2 ? line : line.replaceAll(/\d/g, '-'))).join('\n'),
  );
  expect(parseDesign(design)).toEqual(design);
  const board = Board.dealt(design, 3);
  const after = (seconds) => {
    wait(board, 60 * seconds - board.ticks);
    return [board.status, board.cannons[0].fired, board.descents];
  };
  expect([10, 10.5, 94, 96].map(after)).toEqual([
    ['playing', 0, 0],
    ['playing', 1, 0],
    ['playing', 8, 0],
    ['playing', 9, 1],
  ]);
});

test.each([
  [LINES.with(2, '0 1 8 3 4 5 6 7').join('\n'), 'line 3, cell 3: "8" is neither'],
  [
    `${LEVEL}\n\n${LINES.with(1, '0 0').join('\r\n')}`,
    'line 13: row 2 of a level has 7 cells, but this has 2',
  ],
  [LINES.slice(0, 9).join('\n'), 'line 9: level 1 ends after 9 of its 10 rows'],
  [`${LEVEL}\n${LEVEL}`, 'line 11: level 1 has its 10 rows, so a blank line must follow'],
  [' \n', 'it holds no levels'],
  [`${LEVEL}\n\n`.repeat(1001), 'line 11001: a file may hold at most 1000 levels'],
  [' '.repeat(1024 * 1024 + 1), 'larger than the limit'],
])('a malformed file is refused with its place and cause: %#', (text, message) => {
  expect(() => readFrozenBubble(text)).toThrow(message);
});
