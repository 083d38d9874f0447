import { expect, test } from 'vitest';
import { playOf } from '../../../../../tests/support/mines.ts';
import { readReference, readReferenceLines } from '../../../../../tests/support/reference.ts';
import { stepButtons } from './buttons.ts';

function clicksOf(changes) {
  let held = 'none';
  return changes.split(', ').map((change) => {
    const step = stepButtons(held, change);
    held = step[0];
    return step[1] ?? '-';
  });
}

test.each([
  ['the left button opens on release', 'left down, left up', '- open'],
  ['the right button flags on the press', 'right down, right up', 'flag -'],
  ['the middle button chords', 'middle down, middle up', '- chord'],
  [
    'a chord fires once when the left is released first',
    'left down, right down, left up, right up',
    '- - chord -',
  ],
  [
    'a chord fires once when the right is released first',
    'left down, right down, right up, left up',
    '- - chord -',
  ],
  ['one right press can flag and then chord', 'right down, left down, left up, right up', 'flag - chord -'],
  [
    'a held right button chords with each left click',
    'right down, left down, left up, left down, left up',
    'flag - chord - chord',
  ],
  ['a release with no press does nothing', 'left up, right up', '- -'],
])('%s', (_name, changes, clicks) => {
  expect(clicksOf(changes).join(' ')).toBe(clicks);
});

const BUTTONS = { l: 'left', m: 'middle', r: 'right' };

/** Feeds the mouse events of a RAWVF replay through our buttons and our rules. */
function playMouseEvents(text, { width, height }) {
  const rows = text.match(/^[*0]+(?=\r?$)/gm).map((row) => row.replaceAll('0', '.'));
  const play = playOf(rows);
  const afterFlag = /^marks: on/im.test(text) ? 'question' : 'unmark';
  let held = 'none';
  for (const [, time, button, way, x, y] of text.matchAll(
    /^(-?[\d.]+) ([lmr])([cr]) [^(\n]*\((-?\d+) (-?\d+)\)/gm,
  )) {
    const [next, click] = stepButtons(held, `${BUTTONS[button]} ${way === 'c' ? 'down' : 'up'}`);
    held = next;
    const [column, row] = [Math.floor(x / 16), Math.floor(y / 16)];
    if (!click || column < 0 || column >= width || row < 0 || row >= height) continue;
    const mark = { '#': 'flag', F: afterFlag }[play.scene(0).rows[row][column]] ?? 'unmark';
    play.advance(Math.round(time * 1000));
    play.send(0, { kind: click === 'flag' ? mark : click, cell: row * width + column });
  }
  return play;
}

test("real players' mouse events give the result, time and 3BV that the reference replayer found", (context) => {
  const replays = readReferenceLines(context, 'mines/replays/expected.jsonl');
  expect(replays.length).toBeGreaterThan(5);
  for (const expected of replays) {
    const { file, result, time, bbbv, solvedBbbv } = expected;
    const play = playMouseEvents(readReference(context, `mines/replays/${file}`), expected);
    const scene = play.scene(0);
    expect({ file, result: scene.status, time: play.time / 1000, bbbv: scene.bbbv }).toEqual({
      file,
      result,
      time,
      bbbv: { total: bbbv, solved: solvedBbbv },
    });
  }
});
