import { expect, test } from 'vitest';
import { always, playPhase, warWith } from '../../../../../../tests/support/wargame.ts';
import { accountsOf } from './battles.ts';
import { sumsOf } from './sums.ts';
import { firstNews, folded } from './news.ts';
import { fateTags } from '../pictures.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';

/** Units are called by their ids. */
function sceneAfter(armies, options, orders, seat = 0) {
  const scene = JSON.stringify(playPhase(warWith(armies, options), ...orders).scene(seat));
  return JSON.parse(scene.replaceAll(',"name":"Unit"', ''));
}

const linesOf = (scene) =>
  firstNews(scene, scene.reports, 99).map(({ headline, detail }) =>
    [headline, detail].filter(Boolean).join(': ').replaceAll('Infantry ', ''),
  );

/** The word that lies on each hex. */
function tagsOf(scene, ...hexes) {
  const tags = fateTags(scene, accountsOf(scene, scene.reports[0]), scene.units);
  return hexes.map((hex) => {
    const { x, y } = lookupOf(scene.map).pointOf(hex);
    return tags.find(({ at }) => at.x === x && at.y < y && at.y > y - 0.5)?.text;
  });
}

const DUEL = ['0202 infantry; 0909 infantry', '0203 infantry; 0009 infantry'];
const duel = (result, options = {}, seat = 0) =>
  sceneAfter(DUEL, { rules: { ...always(result), advance: 'always' }, ...options }, ['101 x0203'], seat);

test.each([
  ['A', 'The attack was repulsed. 101 lost a step.', ['Repulsed', undefined, undefined]],
  ['N', '201 held.', [undefined, 'Held', undefined]],
  ['R', '201 retreated to 0303. 101 advanced.', [undefined, 'Won', 'Driven back']],
  ['L', '201 lost a step and retreated to 0303. 101 advanced.', [undefined, 'Won', 'Routed']],
  ['E', '201 was destroyed. 101 advanced.', [undefined, 'Won', undefined]],
  ['D', '201 lost a step, but held.', [undefined, 'Battered', undefined]],
  ['X', '101 lost a step. 201 lost a step, but held.', [undefined, 'Both hit', undefined]],
])(
  'result %s is told as it happened, and its word is on the unit that it is true of',
  (result, words, tags) => {
    const scene = duel(result);
    expect(linesOf(scene)).toEqual([`101 attacked 201 at 0203: ${words}`]);
    expect(tagsOf(scene, '0202', '0203', '0303')).toEqual(tags);
  },
);

const SEA = Object.fromEntries(['0102', '0103', '0204', '0302', '0303'].map((hex) => [hex, 'sea']));

test.each([
  ['R', '201 had nowhere to retreat to, and so lost a step.', 'Cut off'],
  ['L', '201 lost a step, had nowhere to retreat to, and so was destroyed.', 'Destroyed'],
])('a cornered unit is never said to retreat: %s', (result, words, tag) => {
  const scene = duel(result, { hexes: SEA, rules: always(result) });
  expect(linesOf(scene)).toEqual([`101 attacked 201 at 0203: ${words}`]);
  expect(tagsOf(scene, '0203')).toEqual([tag]);
});

test('a retreat into a forest is told to the side that made it, and not to the attacker', () => {
  const options = { hexes: { ...SEA, '0204': 'forest' }, rules: always('R') };
  expect(linesOf(duel('R', options, 1))).toEqual(['101 attacked 201 at 0203: 201 retreated to 0204.']);
  const attacker = duel('R', options, 0);
  expect(linesOf(attacker)).toEqual(['101 attacked 201 at 0203: 201 retreated out of sight.']);
  expect(tagsOf(attacker, '0204')).toEqual([undefined]);
});

test('an onlooking side is told the loss that it saw, and nothing of the battle', () => {
  const scene = sceneAfter([...DUEL, '0205 infantry'], { rules: always('D') }, ['101 x0203'], 2);
  expect(linesOf(scene)).toEqual(['201 lost a step at 0203']);
});

test('the sums: two infantry, one across a river, attack infantry in hills at 6 against 6', () => {
  const options = { hexes: { '0203': 'hills' }, rivers: ['0204 0203'], rules: always('N') };
  const scene = sceneAfter(['0202 infantry; 0204 infantry', '0203 infantry'], options, [
    '101 x0203',
    '102 x0203',
  ]);
  expect(sumsOf(scene, accountsOf(scene, scene.reports[0])[0])).toEqual([
    ['Infantry 101 attacks', '4'],
    ['Infantry 102 attacks', '4 × 0.5 across a river = 2'],
    ['Infantry 201 defends', '4 × 1.5 for the hills = 6'],
    ['6 against 6', 'is 1:1'],
    ['The die showed 1', 'Held'],
  ]);
});

test('lesser news is folded by topic, after the rest', () => {
  const items = [{ topic: 'arrived' }, {}, { topic: 'stopped short' }, { topic: 'arrived' }, {}];
  expect(folded(items).map((group) => group.map((item) => items.indexOf(item)))).toEqual([
    [1],
    [4],
    [0, 3],
    [2],
  ]);
});
