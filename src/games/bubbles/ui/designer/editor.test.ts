import { expect, test } from 'vitest';
import { designWith } from '../../../../../tests/support/bubbles.ts';
import { blank, designOf, draftOf } from './draft.ts';
import { Editor } from './editor.ts';
import { problems } from './findings.ts';

function editing(design) {
  const editor = new Editor({
    commit(patch) {
      editor.draft.value = { ...editor.draft.value, ...patch };
    },
  });
  editor.draft.value = draftOf(design);
  return editor;
}

test('with nothing selected, a tap goes round red, blue, orange, green and magnet, and leaves other cells alone', () => {
  const editor = editing(designWith(['rB']));
  const seen = Array.from({ length: 5 }, () => {
    for (const cell of [0, 1, 2]) editor.tap(cell);
    return editor.design.value.rows[0].slice(0, 3);
  });
  expect(seen).toEqual(['bB.', 'oB.', 'gB.', 'mB.', 'rB.']);
});

test('a fast stroke skips no cell, the eraser empties, and a cancelled stroke leaves nothing', () => {
  const editor = editing(blank('staggered'));
  const stroke = (brush, from, to) => {
    editor.pick(brush);
    editor.beginStroke({ x: from, y: 82 });
    editor.reach({ x: to, y: 82 });
  };
  stroke('g', 60, 660);
  editor.finish();
  stroke('.', 120, 240);
  editor.finish();
  stroke('r', 60, 660);
  editor.cancel();
  expect(editor.design.value.rows.slice(0, 3)).toEqual(['............', 'g...ggggggg', '............']);
});

test('a new level has 120 seconds and one player, and the time goes from 20 to 200 in tens', () => {
  const editor = editing(blank('rectangular'));
  const after = (steps, way) => {
    for (let step = 0; step < steps; step++) editor.stepTime(way);
    return editor.design.value.seconds;
  };
  expect(editor.design.value).toMatchObject({ seconds: 120, cannons: 1 });
  expect([after(1, 1), after(20, 1), after(1, -1), after(30, -1)]).toEqual([130, 200, 190, 20]);
});

test.each([
  [[], 'The grid is empty', true],
  [['', 'rrr'], 'The top row is empty', true],
  [['##', '', 'rr'], 'Only indestructible', true],
  [['r', '', 'bb'], '2 bubbles would fall', undefined],
])('the rows %j are told: %s', (rows, text, blocks) => {
  const [found] = problems(draftOf(designWith(rows)));
  expect([found.text, found.blocks]).toEqual([expect.stringContaining(text), blocks]);
});

test('a draft gives back the level that it was opened from, an imported one too', () => {
  const design = designWith(['ypwr#', '.?X'], { grid: 'staggered', columns: 8, cannons: 2, seconds: 75 });
  expect(designOf(draftOf(design), design.name)).toEqual(design);
});

test('a draft keeps a level’s rules and scenery, and a choice that is put back leaves no trace', () => {
  const choices = {
    clock: false,
    chainsaw: 'blunt',
    rockets: false,
    ceiling: 29,
    hurry: true,
    recolour: true,
  };
  const design = designWith(['r'], { ...choices, scenery: 'reef' });
  const editor = editing(design);
  expect(editor.design.value).toEqual({ ...design, name: '' });
  editor.stepCeiling(1);
  editor.stepCeiling(1);
  expect(editor.design.value.ceiling).toBe(30);
  for (const name of Object.keys(choices)) editor.choose(name, null);
  expect(editor.design.value).toEqual(designWith(['r'], { name: '', scenery: 'reef' }));
});
