import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { move, playOf, refusalOf } from '../../../../tests/support/mines.ts';
import { readReferenceLines } from '../../../../tests/support/reference.ts';
import { countBbbv } from './bbbv.ts';
import { layMinefield } from './minefield.ts';

// Cells:  0  1  2  3
//         4  5  6  7
//         8  9 10 11
const BOARD = ['*...', '....', '*..*'];

describe('opening', () => {
  test('a covered cell shows how many of its eight neighbours are mines', () => {
    expect(move(playOf(['***.', '*.*.', '***.']), 'open 5, open 3, open 7')).toEqual([
      '###2',
      '#8#3',
      '####',
    ]);
  });

  test('the board does not wrap round', () => {
    expect(move(playOf(['..*', '...', '..*']), 'open 3')).toEqual(['01#', '02#', '01#']);
  });

  test('open and flagged cells do not react', () => {
    const play = playOf(BOARD);
    move(play, 'open 5, flag 0');
    expect(['open 5', 'flag 5', 'open 0', 'open 12'].map((text) => refusalOf(play, text))).toEqual([
      'already-open',
      'already-open',
      'flagged',
      'off-the-board',
    ]);
  });

  test('a zero opens its neighbours in turn, skipping flags but not question marks', () => {
    expect(move(playOf(BOARD), 'flag 6, question 7, open 3')).toEqual(['#100', '#2F1', '####']);
  });

  test('a flood crosses a 255×255 board', () => {
    const play = playOf(['*' + '.'.repeat(254), ...Array.from({ length: 254 }, () => '.'.repeat(255))]);
    move(play, 'open 65024');
    expect(play.scene(0)).toMatchObject({ status: 'won', opened: 65_024 });
  });

  test('a dealt board must be started at its first cell', () => {
    const play = playOf(BOARD, { start: 'safe', first: 5 });
    expect(refusalOf(play, 'open 6')).toBe('not-the-first-cell');
    expect(move(play, 'flag 0, open 5, open 6')).toEqual(['F###', '#21#', '####']);
  });

  test('matches a plain recursive flood on any board', () => {
    const boards = fc.array(fc.stringMatching(/^[.]{0,3}[.*][.]{0,6}[.*]$/), { minLength: 1, maxLength: 9 });
    fc.assert(
      fc.property(boards, fc.nat(), (ragged, pick) => {
        const rows = [...ragged, '*', '.*'].map((row) => row.padEnd(11, '.'));
        const [x0, y0] = [pick % 11, pick % rows.length];
        fc.pre(rows[y0][x0] === '.');
        const shown = rows.map((row) => Array.from(row, () => '#'));
        const around = (x, y) => [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [x + dx, y + dy]));
        const open = (x, y) => {
          if (shown[y]?.[x] !== '#') return;
          shown[y][x] = around(x, y).filter(([i, j]) => rows[j]?.[i] === '*').length;
          if (shown[y][x] === 0) for (const [i, j] of around(x, y)) open(i, j);
        };
        open(x0, y0);
        expect(move(playOf(rows, { finish: 'flag' }), `open ${y0 * 11 + x0}`)).toEqual(
          shown.map((row) => row.join('')),
        );
      }),
      { numRuns: 300 },
    );
  });
});

describe('flags', () => {
  test('may outnumber the mines, and question marks never count among them', () => {
    const play = playOf(BOARD);
    move(play, 'flag 0, flag 1, flag 2, flag 3, flag 4');
    expect(play.scene(0)).toMatchObject({ mines: 3, flags: 5 });
    expect(move(play, 'question 0, unmark 1, question 5')).toEqual(['?#FF', 'F?##', '####']);
    expect(play.scene(0).flags).toBe(3);
  });
});

describe('a chord', () => {
  test('on a number whose flags equal it opens the other neighbours, and floods on from them', () => {
    expect(move(playOf(BOARD), 'open 1, flag 0, chord 1')).toEqual(['F100', '2211', '####']);
  });

  test('with too few or too many flags does nothing', () => {
    const play = playOf(BOARD);
    move(play, 'open 1, question 0');
    expect(refusalOf(play, 'chord 1')).toBe('wrong-flag-count');
    move(play, 'flag 0, flag 4');
    expect(refusalOf(play, 'chord 1')).toBe('wrong-flag-count');
    expect(refusalOf(play, 'chord 2')).toBe('not-open');
  });

  test('with a wrong flag loses', () => {
    const play = playOf(BOARD);
    move(play, 'open 1, flag 4, chord 1');
    expect(play.outcome.winners).toEqual([]);
  });
});

describe('opening a mine', () => {
  const lost = () => {
    const play = playOf(BOARD);
    move(play, 'open 5, flag 0, flag 1, question 2, open 8');
    return play;
  };

  test('loses and shows the whole board: the fatal mine stands out, and a wrong flag is no mine', () => {
    expect(lost().scene(0)).toMatchObject({ status: 'lost', rows: ['FXaa', 'c2bb', '!bb*'] });
  });

  test('ends the game, and nothing reacts after it', () => {
    const play = lost();
    for (const text of ['open 3', 'unmark 0', 'chord 5']) expect(refusalOf(play, text)).toBe('game-over');
  });
});

describe('winning', () => {
  const ALL_SAFE = 'open 3, open 4, open 9, open 10';

  test('comes when every safe cell is open, and flags the remaining mines', () => {
    const play = playOf(BOARD);
    expect(move(play, `question 8, ${ALL_SAFE}`)).toEqual(['F100', '2211', 'F11F']);
    expect(play.outcome).toEqual({ winners: [0], score: 4 });
    expect(play.scene(0).flags).toBe(3);
  });

  test('with "flag every mine" also needs each mine flagged', () => {
    const play = playOf(BOARD, { finish: 'flag' });
    move(play, `${ALL_SAFE}, flag 0, flag 8, question 11`);
    expect(play.outcome).toBeUndefined();
    move(play, 'flag 11');
    expect(play.outcome.winners).toEqual([0]);
  });

  test.each(['open', 'flag'])('never comes from flags alone, with the %s finish', (finish) => {
    const play = playOf(BOARD, { finish });
    move(play, 'open 3, flag 0, flag 8, flag 11');
    expect(play.outcome).toBeUndefined();
  });

  test('takes one click on an imported board with no mines', () => {
    expect(move(playOf(['...']), 'open 1')).toEqual(['000']);
  });
});

describe('3BV', () => {
  test('and openings agree with three other programs on every reference board', (context) => {
    const boards = readReferenceLines(context, 'mines/boards-3bv.jsonl');
    expect(boards.length).toBeGreaterThan(50);
    for (const { name, rows, bbbv, openings } of boards) {
      expect({ name, ...countBbbv(layMinefield(rows), () => false) }).toEqual({
        name,
        total: bbbv,
        openings,
        solved: 0,
      });
    }
  });

  test('stays hidden until the end, and clicks count wasted ones', () => {
    const play = playOf(BOARD);
    play.send(0, { kind: 'open', cell: 3, wasted: 2 });
    expect(play.scene(0)).toMatchObject({ bbbv: null, clicks: 3 });
    move(play, 'open 0');
    expect(play.scene(0)).toMatchObject({ bbbv: { total: 4, solved: 1 }, clicks: 4 });
  });
});

test.each([
  [[], {}, 'the board has no rows'],
  [['..', '.'], {}, 'row 1 has 1 cells, but row 0 has 2'],
  [['.x'], {}, 'row 0 should be made of "*" and "."'],
  [['.'.repeat(256)], {}, 'row 0 is wider than 255 cells'],
  [Array.from({ length: 256 }, () => '.'), {}, '"rows" has more than 255 entries'],
  [BOARD, { first: 12 }, 'the first cell is off the board'],
  [BOARD, { start: 'safe', first: 0 }, 'there is a mine where the safe start allows none'],
  [BOARD, { start: 'opening', first: 1 }, 'there is a mine where the opening start allows none'],
])('a bad setup is refused with its cause: %#', (rows, changes, cause) => {
  expect(() => playOf(rows, changes)).toThrow(`setup: ${cause}`);
});
