import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { move, playOf } from '../../../../../tests/support/mines.ts';
import { readReference, readReferenceLines } from '../../../../../tests/support/reference.ts';
import { parseRecording } from '../../../../core/recording.ts';
import { replay } from '../../../../core/replay.ts';
import { game } from '../../game.ts';
import { writeRawvf } from './rawvf-write.ts';
import { readMinesFile } from '../read.ts';

const read = (text, encoding = 'latin1') => readMinesFile(Buffer.from(text, encoding));

/** Events are written `CODE CELL`, a second apart, on the board `0*0` over `000`. Cell 9 is off the board. */
function fileOf(events, header = '') {
  const lines = events.split(', ').map((event, second) => {
    const [code, cell] = event.split(' ');
    return `${second}.00 ${code} (${(cell % 3) * 16 + 8} ${Math.floor(cell / 3) * 16 + 8})`;
  });
  return `Width: 3\nHeight: 2\nMines: 1\n${header}\nBoard:\n0*0\n000\nEvents:\n${lines.join('\n')}\n`;
}

function movesOf(events, header) {
  const { log } = read(fileOf(events, header)).recording;
  return log
    .map(([, , { kind, cell, wasted }]) => `${kind} ${cell}${wasted ? ` +${wasted}` : ''}`)
    .join(', ');
}

test("real replays give the reference replayer's result, time, solved 3BV and clicks, and survive export", (context) => {
  const replays = readReferenceLines(context, 'mines/replays/expected.jsonl');
  expect(replays).toHaveLength(7);
  for (const { file, result, time, bbbv, solvedBbbv, leftClicks, rightClicks, chords } of replays) {
    const { recording, warnings } = read(readReference(context, `mines/replays/${file}`));
    const play = replay(game, parseRecording(recording));
    expect({ file, warnings, time: play.time / 1000, scene: play.scene(0) }).toMatchObject({
      file,
      warnings: [],
      time,
      scene: {
        status: result,
        bbbv: { total: bbbv, solved: solvedBbbv },
        clicks: leftClicks + rightClicks + chords,
      },
    });
    expect(read(writeRawvf(recording)).recording).toEqual(recording);
  }
});

describe('buttons', () => {
  test.each([
    ['a click opens where it is released', 'lc 1, lr 0', '', 'open 0'],
    ['the first press may be missing', 'lr 0, lr 2', '', 'open 0'],
    ['a release off the board does nothing', 'lc 0, lr 9, lc 2, lr 2', '', 'open 2'],
    ['a flag goes down with the press', 'rc 1, rr 0, rc 1', '', 'flag 1, unmark 1'],
    ['a 1.5 click flags and chords', 'lc 0, lr 0, rc 1, lc 0, lr 0, rr 2', '', 'open 0, flag 1, chord 0'],
    [
      'a chord fires on the first release only',
      'lc 0, lr 0, rc 1, lc 0, rr 0, lr 2',
      '',
      'open 0, flag 1, chord 0',
    ],
    ['the middle button chords', 'lc 0, lr 0, rc 1, rr 1, mc 0, mr 0', '', 'open 0, flag 1, chord 0'],
    ['Shift chords', 'lc 0, lr 0, rc 1, rr 1, sc 0, lr 0', '', 'open 0, flag 1, chord 0'],
    ['SuperClick chords', 'lc 0, lr 0, rc 1, rr 1, lc 0, lr 0', 'SuperClick: On', 'open 0, flag 1, chord 0'],
    ['a plain click does not', 'lc 0, lr 0, rc 1, rr 1, lc 0, lr 0', '', 'open 0, flag 1'],
    [
      'question marks come round',
      'rc 1, rr 1, rc 1, rr 1, rc 1',
      'Marks: on',
      'flag 1, question 1, unmark 1',
    ],
    ['they can be switched on', 'rc 1, rr 1, mt 9, rc 1', '', 'flag 1, question 1'],
    ['and off', 'rc 1, rr 1, mt 9, rc 1', 'QuestionMarks: On', 'flag 1, unmark 1'],
    ['wasted clicks count', 'lc 0, lr 0, lc 0, lr 0, rc 0, rr 0, mc 0, mr 0, rc 1', '', 'open 0, flag 1 +3'],
    ['cells may have another size', 'lc 2, lr 2', 'SquareSize: 64', 'open 0'],
    ['nothing follows a loss', 'lc 1, lr 1, lc 0, lr 0', 'Lives: 0\nAutoflag: Off', 'open 1'],
  ])('%s', (_name, events, header, moves) => expect(movesOf(events, header)).toBe(moves));
});

test('the clock starts with the first opened cell, and an unfinished game runs to its last event', () => {
  const { log, until } = read(fileOf('rc 1, rr 1, lc 0, lr 0, lc 2, lr 2, mv 3')).recording;
  expect([log.map(([at]) => at), until]).toEqual([[0, 0, 2000], 3000]);
});

test("line ends, byte-order marks, case, blank lines and a name's encoding change nothing", () => {
  const text = fileOf('lc 0, lr 0, rc 1, rr 1, rc 1', 'Player: Ren\u00E9\u001B\nMarks: On');
  const others = [
    read(text.toUpperCase().replaceAll('\n', ' \r\n\r\n')),
    read(text.toLowerCase().replaceAll('\n', '\r')),
    read(`\uFEFF${text}`, 'utf8'),
    read(`\uFEFF${text}`, 'utf16le'),
  ];
  for (const other of others) expect(other).toEqual(read(text));
});

describe('faults', () => {
  const lost = fileOf('lc 0, lr 0, lc 1, lr 1');

  test.each([
    ['line 2: the replay is cut off', lost.slice(0, 18)],
    ['line 6: the replay is cut off: the board has 1 row', lost.slice(0, lost.indexOf('000'))],
    ['line 12: "3.00 lr (24" is cut off', lost.slice(0, -4)],
    ['line 3: Mines is 2, but the board has 1', lost.replace('Mines: 1', 'Mines: 2')],
    ['line 6: this row has 3 cells, but Width is 4', lost.replace('Width: 3', 'Width: 4')],
    ['line 8: the board ends after 2 rows, but Height is 3', lost.replace('Height: 2', 'Height: 3')],
    ['line 7: the board has more rows', lost.replace('Height: 2', 'Height: 1')],
    ['line 1: Width must be from 1 to 255, not "300"', lost.replace('Width: 3', 'Width: 300')],
    ['line 4: the header has no Mines', lost.replace('Mines: 1\n', '')],
    ['line 4: Width differs from the one on line 1', fileOf('lc 0', 'width: 4')],
    ['line 4: Marks must be on or off', fileOf('lc 0', 'Marks: maybe')],
    ['line 9: "0.00 zz (8 8)" is cut off or is no event', fileOf('zz 0')],
    ['line 12: the time goes back', lost.replace('3.00', '0.50')],
    ['line 10001: the header runs past', fileOf('lc 0', 'a: b\n'.repeat(10_000))],
    ['line 17: a second board starts here', lost + lost],
  ])('%s', (fault, text) => expect(() => read(text)).toThrow(fault));

  test.each([
    'Lives: 3',
    'Autoflag: On',
    'Lawnmower: On',
    'ElmarTechnique: On',
    'NonoMouse: On',
    'SuperFlag: On',
  ])('%s is refused by name', (line) =>
    expect(() => read(fileOf('lc 0', line))).toThrow(
      `line 4: the game was played with ${line.split(':')[0]},`,
    ),
  );

  test.each([
    ['lc 0, lr 0', 'Status: won', 'Status is "won", but the events stop before the end: it may be cut off'],
    ['lc 0, lr 0', 'Time: 9.5', 'Time is "9.5", but the events stop before the end: it may be cut off'],
    ['lc 1, lr 1', 'Status: Won', 'Status is "Won", but the game is lost'],
    ['lc 1, lr 1', 'BBBV: 9\nStatus: loss', `BBBV is "9", but the board's 3BV is 5`],
  ])('the events %s overrule %j, with a warning', (events, header, warning) => {
    expect(read(fileOf(events, header)).warnings).toEqual([`line 4: ${warning}`]);
  });
});

describe('export', () => {
  test('writes a press and a release at the centre of the cell', () => {
    const play = playOf(['.*'], { start: 'safe', first: 0 });
    move(play, 'flag 1, open 0');
    const text = writeRawvf(play.recording());
    expect(text).toContain(
      'Width: 2\nHeight: 1\nMines: 1\nMarks: Off\nTime: 0.000\nBBBV: 1\nStatus: won\nMode: Classic\n',
    );
    expect(text.split('Board:\n')[1]).toBe(
      '0*\nEvents:\n0.000 rc 2 1 (24 8)\n0.000 rr 2 1 (24 8)\n0.000 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)\n',
    );
  });

  test('any play comes back with the same moves, times and clicks', () => {
    const step = fc.record({
      kind: fc.constantFrom('open', 'chord', 'flag', 'question', 'unmark'),
      cell: fc.nat(7),
      wasted: fc.nat(2),
      wait: fc.nat(2000),
    });
    // One right click cannot put a question mark on a bare cell, or turn one into a flag.
    const twoClicks = new Set(['# question', '? flag']);
    const steps = fc.array(step, { size: 'large', maxLength: 120 });
    fc.assert(
      fc.property(steps, fc.constantFrom('open', 'flag'), fc.boolean(), (all, finish, assisted) => {
        const play = playOf(['.*..', '....'], { finish });
        if (assisted) play.markAssisted();
        for (const { kind, cell, wasted, wait } of all) {
          const scene = play.scene(0);
          if (!game.waiting(scene)) play.advance(play.time + wait);
          if (!twoClicks.has(`${scene.rows.join('')[cell]} ${kind}`))
            play.send(0, { kind, cell, ...(wasted && { wasted }) });
        }
        expect(read(writeRawvf(play.recording()))).toMatchObject({
          recording: play.recording(),
          warnings: [],
        });
      }),
      { numRuns: 100 },
    );
  });

  test('a mark that takes two clicks is written as two', () => {
    const play = playOf(['.*']);
    move(play, 'question 1, flag 1');
    const kinds = read(writeRawvf(play.recording())).recording.log.map(([, , { kind }]) => kind);
    expect(kinds).toEqual(['flag', 'question', 'unmark', 'flag']);
  });

  test('refuses an illegal recording, and one too long to read back', () => {
    const withInput = (input) => ({ ...playOf(['.*']).recording(), log: [[0, 0, input]] });
    expect(() => writeRawvf(withInput({ kind: 'chord', cell: 0 }))).toThrow(
      'move 1: the rules do not allow it',
    );
    expect(() => writeRawvf(withInput({ kind: 'open', cell: 0, wasted: 1_000_000 }))).toThrow(
      'too many clicks',
    );
  });
});
