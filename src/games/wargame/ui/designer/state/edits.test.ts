import { expect, test } from 'vitest';
import { meleeWith } from '../../../../../../tests/support/wargame.ts';
import { parseScenario } from '../../../rules/reading/parse.ts';
import { SCENARIOS } from '../../../scenarios/index.ts';
import { draftOf, scenarioOf } from './draft.ts';
import { emptied, withKind, withoutKind, withoutSide, withSide } from './edits.ts';
import { problems } from './findings.ts';

const melee = parseScenario(meleeWith());

test.each(Object.entries(SCENARIOS))(
  'the built-in %s comes out of the designer as it went in',
  (_, scenario) => {
    expect(JSON.stringify(scenarioOf(draftOf(scenario), scenario.name))).toBe(JSON.stringify(scenario));
  },
);

test('when a side goes, those after it keep their units and objectives', () => {
  const { sides, units, objectives } = parseScenario(withoutSide(melee, 1));
  expect(sides.map(({ id }) => id)).toEqual(['blue', 'green']);
  expect(units.filter(({ side }) => side === 1).map(({ id }) => id)).toEqual([301, 302, 303, 304]);
  expect(objectives.map(({ owner }) => owner)).toEqual([null, 0, null, 1]);
});

test('six sides, an emptied board and the loss of every old kind all leave a scenario that can be played', () => {
  const crowded = parseScenario(withSide(withSide(withSide(melee))));
  expect(parseScenario(emptied(crowded)).units.map(({ side }) => side)).toEqual([0, 1, 2, 3, 4, 5]);
  const renewed = ['infantry', 'cavalry', 'artillery'].reduce(withoutKind, withKind(melee));
  expect(parseScenario(renewed).units.map(({ kind }) => kind)).toEqual(['kind-4', 'kind-4', 'kind-4']);
});

test('the problem list names what would make a poor game', () => {
  const said = (changes) =>
    problems(draftOf(parseScenario({ ...melee, ...changes }))).map(({ text }) => text);
  const sides = melee.sides.map((side, seat) => ({
    ...side,
    colour: ['#0000ff', '#ff0000', '#f51010'][seat],
  }));
  const sudden = (suddenDeath) => ({
    sides,
    rules: { ...melee.rules, victory: { perStep: 1, suddenDeath } },
  });
  expect(said({ sides })).toEqual(['The colours of red and green are hard to tell apart.']);
  expect(said(sudden(10))).toContain('Sudden death needs 10 points, and the objectives have only 9.');
  expect(said(sudden(2))).toContain('Sudden death is met from the start by blue, red and green.');
});
