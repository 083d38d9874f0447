import { expect, test } from 'vitest';
import {
  answer,
  anyInput,
  classicWar,
  everythingWith,
  must,
  onlyOutcome,
  phases,
} from '../../../../../../tests/support/classic-wargame.ts';
import { KEY, playPhase } from '../../../../../../tests/support/wargame.ts';
import { Play } from '../../../../../core/play.ts';
import { seededRandom } from '../../../../../core/random.ts';
import { game } from '../../../game.ts';
import { optionWords, questionOf } from '../phase-words.ts';
import { accountsOf, fateOf } from './battles.ts';
import { firstNews } from './news.ts';
import { unitsAfter, changesOf, reportsSince, wholeReports } from './phase-reports.ts';
import { beatsOf } from './playback.ts';
import { sumsOf } from './sums.ts';

const byId = (units) => units.toSorted((a, b) => a.id - b.id);
const linesOf = (scene) =>
  firstNews(scene, wholeReports(scene).slice(-1), 99).map(({ headline, detail }) =>
    [headline, detail].filter(Boolean).join(': '),
  );
const named = (names) => ({
  changes: Object.fromEntries(Object.entries(names).map(([id, name]) => [id, { name }])),
});

test.each([true, false])(
  'with every mechanic, and fog %s, reports lead from map to map and can be told',
  (fog) => {
    const seen = { parts: 0, battles: 0 };
    for (const seed of [1, 2, 3, 4]) {
      const play = new Play(game, { key: KEY, scenario: everythingWith({ fog }) });
      const below = seededRandom(seed);
      while (!play.outcome) {
        const before = [0, 1].map((seat) => play.scene(seat));
        const [mover] = game.turn(before[0]).awaited;
        must(play, mover, anyInput(play.scene(mover), below));
        for (const { seat, phase, units, standings } of play.outcome ? [] : before) {
          const scene = play.scene(seat);
          const [fresh, whole] = [reportsSince(scene, phase), wholeReports(scene).at(-1)];
          if (fresh.length === 0 || scene.standings.some(({ out }, side) => out !== standings[side].out))
            continue;
          expect(byId(fresh[0].before)).toEqual(units);
          for (const report of [fresh.at(-1), whole])
            expect(byId(unitsAfter(report.before, changesOf(report)))).toEqual(scene.units);
          expect(beatsOf(scene, whole).flatMap(({ battles }) => battles)).toHaveLength(whole.battles.length);
          const words = [firstNews(scene, [whole], 99).map(({ headline, detail = '' }) => headline + detail)];
          for (const account of accountsOf(scene, whole)) {
            const { attack, defence, sums } = account.battle;
            const figures = sumsOf(scene, account).map(([, sum]) => Number(sum.split(' ').at(-1)));
            const total = (count) => figures.splice(0, count).reduce((a, b) => a + b);
            expect(total(sums.attackers.length)).toBeCloseTo(attack);
            expect(total(sums.defenders.length)).toBeCloseTo(defence);
            words.push(fateOf(account).word, sumsOf(scene, account));
            seen.battles++;
          }
          if (scene.choice?.side === seat)
            words.push(
              questionOf(scene, scene.choice),
              scene.choice.options.map((each) => optionWords(scene, each)),
            );
          expect(words.flat(2).join()).not.toMatch(/undefined|NaN|null/);
          seen.parts += Number(fresh[0].continues === true);
        }
      }
    }
    expect(Math.min(seen.parts, seen.battles)).toBeGreaterThan(10);
  },
);

test('a battle that waits for choices is told as far as it has gone, and then as one', () => {
  const play = classicWar(
    ['0202 infantry; 0201 artillery', '0203 infantry; 0203 militia'],
    {
      ...onlyOutcome({ defender: { loses: 1, retreats: 1 } }),
      phases: phases('fight 0, move 1'),
      stacking: { limit: 2, pass: false },
      losses: 'owner',
      retreat: { by: 'owner' },
      advance: 'always',
    },
    named({ 101: 'Ney', 102: 'Guns', 201: 'Picton', 202: 'Levy' }),
  );
  must(play, 1, { type: 'standing', ask: true });
  playPhase(play, '101 x0203', '102 x0203');
  const told = (words) => [`Ney and Guns attacked Picton and Levy at 0203: ${words}`];
  expect(linesOf(play.scene(0))).toEqual(
    told('Picton must retreat. Levy must retreat. Its losses are still being counted.'),
  );
  answer(play, 1, { unit: 202 });
  expect(linesOf(play.scene(0))).toEqual(told('Picton must retreat. Levy was destroyed.'));
  answer(play, 1, { unit: 201, hex: '0204' });
  const scene = play.scene(0);
  expect(linesOf(scene)).toEqual(told('Picton retreated to 0204. Levy was destroyed. Ney advanced.'));
  expect(sumsOf(scene, accountsOf(scene, wholeReports(scene)[0])[0]).slice(0, -1)).toEqual([
    ['Ney attacks', '4'],
    ['Guns fires from afar', '6'],
    ['Picton defends', '4'],
    ['Levy defends', '2'],
    ['10 against 6', 'rounds down to 1:1'],
  ]);
});

test('a defender is told of guns that it cannot see, and no more', () => {
  const play = classicWar(
    ['0201 artillery', '0203 infantry'],
    { ...onlyOutcome({ attacker: { loses: 1 } }), phases: phases('fight 0, move 1'), fog: true },
    { hexes: { '0201': 'forest' }, ...named({ 201: 'Picton' }) },
  );
  const scene = playPhase(play, '101 x0203').scene(1);
  expect(linesOf(scene)).toEqual(['Unseen guns attacked Picton at 0203: The attack was repulsed.']);
  expect(sumsOf(scene, accountsOf(scene, scene.reports[0])[0])[0]).toEqual(['Unseen guns fire', '6']);
});
