import { expect, test } from 'vitest';
import { areas, classicScenario, everythingWith } from '../../../../tests/support/classic-wargame.ts';
import { KEY } from '../../../../tests/support/wargame.ts';
import { Play } from '../../../core/play.ts';
import { game } from '../game.ts';
import { parseScenario } from '../rules/reading/parse.ts';
import { SCENARIOS } from '../scenarios/index.ts';
import { ruleBookOf } from './index.ts';

const everything = parseScenario(everythingWith());
const sentencesOf = (terms) => ruleBookOf(terms).flatMap(({ text }) => text.flat());
const bookWith = (rules) =>
  sentencesOf(parseScenario(classicScenario(['0101 infantry', '0303 infantry'], rules))).join('\n');
const chartOf = (terms, name) =>
  ruleBookOf(terms)
    .flatMap(({ charts }) => charts)
    .find(({ caption }) => caption === name).rows;

test.each([['everything', everything], ...Object.entries(SCENARIOS)])(
  'the book of %s is in whole sentences',
  (_, scenario) => {
    for (const passage of sentencesOf(scenario)) {
      expect(passage).toMatch(/^[A-Z“].*[.:]$/);
      expect(passage).not.toMatch(/undefined|false|null|NaN| [ .,]/);
    }
  },
);

test('a book tells only of what its scenario uses', () => {
  const titlesOf = (name) => ruleBookOf(SCENARIOS[name]).map(({ title }) => title);
  expect(titlesOf('waterloo-1815').slice(-3)).toEqual(['After a battle', 'Leaders', 'Areas']);
  expect(titlesOf('moscow-1941').slice(-5)).toEqual([
    'After a battle',
    'Supply',
    'Replacements',
    'Weather',
    'Areas',
  ]);
  expect(bookWith({})).not.toMatch(
    /supply|leader|weather|river|road|train|shift|exchange|compulsory|objective|sight|advance/i,
  );
  expect(bookWith({ combat: { columns: ['1:1'], results: ['N', 'E'] } })).not.toMatch(/When a side retreats/);
});

test('each mechanic is told with its own figures', () => {
  const book = sentencesOf(everything).join('\n');
  for (const words of [
    'Movement for blue, only in turns 1 and 3. Only cavalry may take part.',
    'Such phases are only for red',
    'A hex holds up to 2 units',
    'Each artillery counter can attack from up to 2 hexes away.',
    'commands its side’s units within 2 hexes.',
    'moves a battle by one column',
    'A unit of blue that begins a phase beyond the range',
    'has its attack and defence multiplied by 0.75.',
    'a line of at most 3 hexes',
    'The units of green need no supply.',
    '1 step in turn 1 and 2 steps in each of turns 2 to 4.',
    'every unit: it has its attack halved, and moves only one hex.',
    'ends its move in “south” may leave the map',
    'The army of green breaks once it has lost 6 steps.',
    'The attacker chooses the way',
    'Roll a die of 4 faces',
    '“north” is 0101–0102, 0201–0202 and 0301–0303.',
  ])
    expect(book).toContain(words);
  expect(chartOf(everything, 'Kinds of unit')[0]).toEqual(['infantry', '4 / 1', '4 / 3', 4, 2]);
  expect(chartOf(everything, 'Ground')).toContainEqual([
    'River',
    '+1',
    'attack ×0.5, one column left across it',
  ]);
  expect(bookWith({ combat: { by: 'attackers', columns: ['1'], results: ['R'] } })).not.toContain('Add up');
  expect(bookWith({ areas: areas({ ends: '0011 0100' }) })).toContain('is 0011 and 0100.');
});

test('a side’s scene gives the same book, without fog, as the scenario', () => {
  const scenario = SCENARIOS['moscow-1941'];
  expect(ruleBookOf(new Play(game, { key: KEY, scenario }).scene(1))).toEqual(ruleBookOf(scenario));
});
