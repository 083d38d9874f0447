import { expect, test } from 'vitest';
import { resultsOf, standingsOf } from './points.ts';

const racer = (id, more) => ({ player: { id }, result: null, gaveUp: false, progress: 0, ...more });
const wonIn = (ms) => ({ result: { won: true, feat: { ms, rank: [ms] } } });

test('a race gives a point for each racer behind, and two for winning the game', () => {
  const places = [
    racer('blown up', { result: { won: false }, progress: 90 }),
    racer('level', wonIn(20)),
    racer('slow', { progress: 40 }),
    racer('quick', wonIn(10)),
    racer('level too', wonIn(20)),
    racer('gone', { gaveUp: true, player: null }),
  ];
  expect(resultsOf({ places }).map(({ playerId, place, points }) => [playerId, place, points])).toEqual([
    ['blown up', 5, 1],
    ['level', 2, 5],
    ['slow', 4, 2],
    ['quick', 1, 7],
    ['level too', 2, 5],
  ]);
});

test('equal points are parted by first places, and otherwise share a place', () => {
  const result = (id, number, place, points) => ({ id, name: id, number, place, points });
  const results = [
    result('Ann', 1, 2, 3),
    result('Ann', 4, 2, 3),
    result('Bo', 4, 1, 6),
    result('Cy', 1, 2, 3),
    result('Cy', 4, 2, 3),
  ];
  const standings = standingsOf([1, 4], [{ id: 'Di', name: 'Di' }], results);
  expect(standings.map(({ place, player, points }) => [place, player.name, points])).toEqual([
    [1, 'Bo', 6],
    [2, 'Ann', 6],
    [2, 'Cy', 6],
    [4, 'Di', 0],
  ]);
  expect(standings[0].results).toEqual([null, { place: 1, points: 6 }]);
});
