import { expect, test } from 'vitest';
import { KEY, meleeWith } from '../../../../../../tests/support/wargame.ts';
import { Play } from '../../../../../core/play.ts';
import { seededRandom } from '../../../../../core/random.ts';
import { Playhead } from '../../../../../core/replay.ts';
import { game } from '../../../game.ts';
import { checkDice } from '../../../rules/combat/dice.ts';
import { forWatching } from '../watching.ts';
import { accountsOf } from './battles.ts';
import { sumsOf } from './sums.ts';
import { beatsOf } from './playback.ts';
import { firstNews } from './news.ts';

/** Plays the computer against itself, and shows `each` every side's scenes from before and after each phase. */
function playMelee(order, seed, each = () => {}) {
  const play = new Play(game, { key: KEY, scenario: meleeWith({ order }) });
  const below = seededRandom(seed);
  while (!play.outcome) {
    const before = [0, 1, 2].map((seat) => play.scene(seat));
    for (const seat of game.turn(play.scene(null)).awaited)
      play.send(seat, game.choose(play.scene(seat), below, 'normal'));
    for (const scene of before) each(scene, play.scene(scene.seat));
  }
  return play;
}

const finished = playMelee('simultaneous', 1);
const byId = (units) => units.toSorted((a, b) => a.id - b.id);

test.each(['simultaneous', 'alternating'])(
  'with %s orders, a playback leads from the map before a phase to the map after it',
  (order) => {
    let battles = 0;
    for (const seed of [1, 2, 3]) {
      playMelee(order, seed, (before, after) => {
        if (after.ending) return;
        const report = after.reports.at(-1);
        // One more arrival makes a last beat, which begins with all that came before it done.
        const extra = { ...report.before[0], id: 999 };
        const ending = { ...report, arrivals: { ...report.arrivals, appeared: [extra] } };
        const beats = beatsOf(after, ending);
        expect(beats[0].objectives).toEqual(before.objectives);
        expect(beats.at(-1).objectives).toEqual(after.objectives);
        expect(byId([...beats.at(-1).units, ...report.arrivals.appeared])).toEqual(after.units);
        expect(beats.flatMap((beat) => beat.battles)).toHaveLength(report.battles.length);
        expect(JSON.stringify(firstNews(after, [report], 99))).not.toContain('undefined');
        for (const account of accountsOf(after, report)) {
          const { battle } = account;
          // The strengths in the sums are the referee's own.
          const figures = sumsOf(after, account)
            .slice(0, -2)
            .map(([, sum]) => Number(sum.split(' ').at(-1)));
          expect([figures.pop(), figures.reduce((a, b) => a + b)]).toEqual([battle.defence, battle.attack]);
        }
        battles += report.battles.length;
      });
    }
    expect(battles).toBeGreaterThan(10);
  },
);

test('the check of the dice fails for another key, and for a die that the key does not give', () => {
  const scene = JSON.parse(JSON.stringify(finished.scene(0)));
  const rolls = scene.reports.flatMap(({ battles }) => battles).length;
  expect(checkDice(scene)).toEqual({ fair: true, rolls });
  expect(
    checkDice({ game: scene.game, rules: scene.rules, reports: [], ending: { key: 'f'.repeat(32) } }).fair,
  ).toBe(false);
  const loaded = structuredClone(scene);
  const [battle] = loaded.reports.flatMap(({ battles }) => battles);
  battle.die = (battle.die % 6) + 1;
  expect(checkDice(loaded).fair).toBe(false);
});

test('a game that took days is watched in a minute or so, with every unit in sight from the start', () => {
  const { log } = finished.recording();
  const slow = {
    ...finished.recording(),
    log: log.map(([, seat, input], day) => [day * 86_400_000, seat, input]),
    until: 9e9,
  };
  const watched = forWatching(slow);
  expect(watched.until).toBeLessThan(90_000);
  const playhead = new Playhead(game, watched);
  expect(playhead.seek(0).scene(null).units).toHaveLength(12);
  expect(playhead.seek(watched.until).outcome).toEqual(finished.outcome);
});
