// Whole games with every mechanic at once, played at random.
import { expect, test } from 'vitest';
import { anyInput, everythingWith, must } from '../../../../../tests/support/classic-wargame.ts';
import { KEY, unitsAfter } from '../../../../../tests/support/wargame.ts';
import { Play } from '../../../../core/play.ts';
import { seededRandom } from '../../../../core/random.ts';
import { replay } from '../../../../core/replay.ts';
import { game } from '../../game.ts';
import { hexesInSight } from '../../planning/index.ts';
import { checkDice } from '../combat/dice.ts';

const GAMES = 8;

function* playOut(scenario, seed) {
  const [play, below] = [new Play(game, { key: KEY, scenario }), seededRandom(seed)];
  while (!play.outcome) {
    const [seat] = game.turn(play.scene(null)).awaited;
    must(play, seat, below(400) === 0 ? { type: 'resign' } : anyInput(play.scene(seat), below));
    yield play;
  }
}

test.each([true, false])(
  'with fog %s, reports lead to each scene, nothing unseen is in it, and a replay agrees',
  (fog) => {
    const met = new Set();
    for (let seed = 0; seed < GAMES; seed++) {
      let last;
      for (last of playOut(everythingWith({ fog }), seed))
        for (const scene of last.outcome ? [] : [0, 1, 2].map((seat) => last.scene(seat))) {
          const { units, reports, standings, seat, choice } = scene;
          const sides = new Map(units.map(({ hex, side }) => [hex, side]));
          expect(units.filter(({ hex, side }) => sides.get(hex) !== side)).toEqual([]);
          if (reports.length > 0 && !standings.some(({ out }) => out))
            expect(unitsAfter(reports)).toEqual(units);
          const [inSight, known] = [hexesInSight(scene), new Set(units.map(({ id }) => id))];
          if (fog) expect(units.filter(({ hex, side }) => side !== seat && !inSight.has(hex))).toEqual([]);
          expect(choice?.options.filter(({ unit }) => unit && !known.has(unit)) ?? []).toEqual([]);
          met.add(choice?.about);
        }
      const scene = last.scene(0);
      expect(checkDice(scene).fair).toBe(true);
      expect(replay(game, last.recording()).scene(0)).toEqual(scene);
      for (const order of scene.reports.flatMap(({ orders }) => orders))
        for (const field of Object.keys(order)) met.add(field);
    }
    expect([...met]).toEqual(
      expect.arrayContaining(['loss', 'retreat', 'advance', 'place', 'restore', 'attack', 'rail']),
    );
  },
);
