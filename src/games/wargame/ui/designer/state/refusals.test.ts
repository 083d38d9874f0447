import { expect, test } from 'vitest';
import { meleeWith } from '../../../../../../tests/support/wargame.ts';
import { parseScenario } from '../../../rules/reading/parse.ts';
import { draftOf } from './draft.ts';
import { Editor } from './editor.ts';

const melee = parseScenario(meleeWith());
const many = (count, each) => Array.from({ length: count }, (_, index) => each(index));
const crowd = (count, kind) => [
  ...melee.units,
  ...many(count, (index) => ({ id: 1000 + index, side: 0, kind, hex: '0000', turn: 2 })),
];

test.each([
  ['units.0.hex', '0007', 'Infantry could not stand at 0007 (sea): that ground would be barred to it.'],
  ['units.0.hex', '0102', 'Only one unit can start at 0102. Move one, or have it arrive in a later turn.'],
  ['units.0.steps', 3, 'Unit would start with 3 steps, but Infantry would have only 2.'],
  ['units.0.steps', 0, 'The field should be a whole number from 1 to 6.'],
  ['units.0.name', 'x'.repeat(41), 'The field can have at most 40 letters.'],
  ['turns', 2, 'Unit would arrive in turn 3, but the game would end with turn 2.'],
  ['units', melee.units.slice(0, 10), 'Each side needs at least one unit.'],
  ['units', crowd(6000, 'infantry'), 'A scenario can have at most 6000 units.'],
  ['units', crowd(5000, 'cavalry'), 'Together the units could march too far in one turn.'],
  ['units', crowd(3000, 'cavalry'), 'In fog, the units could scout too much in one turn.'],
  ['objectives.0.hex', '0101', 'There is already an objective at 0101 (plain).'],
  ['objectives.0.hex', '0104', 'No unit could stand on an objective at 0104 (lake).'],
  ['objectives', many(201, () => melee.objectives[0]), 'A scenario can have at most 200 objectives.'],
  ['sides.0.name', '', 'It needs a name.'],
  ['dates', ['May', 'x'.repeat(41)], 'The date of turn 2 can have at most 40 letters.'],
  ['dates', many(201, String), 'There can be at most 200 dates.'],
  ['rules.combat.columns.1', '3', 'Write odds as two numbers from 1 to 99, such as 3:1.'],
  [
    'rules.combat.columns.1',
    '5:1',
    'The columns must rise from left to right, and 2:1 is no better than 5:1.',
  ],
  ['rules.combat.columns', many(17, (at) => `${at + 1}:1`), 'The table can have at most 16 columns.'],
  ['rules.combat.results', many(21, () => 'NNNNN'), 'The die can have at most 20 faces.'],
])('a refused change to %s is told in a maker’s words: %#', (path, value, words) => {
  const said = [];
  const editor = new Editor({ notify: (text) => said.push(text) }, draftOf(melee));
  const keys = path.split('.').map((key) => (/^\d/.test(key) ? Number(key) : key));
  expect(editor.set(keys, value, 'The field')).toBe(false);
  expect(said).toEqual([expect.stringContaining(words)]);
  expect(said[0]).not.toContain('"');
});
