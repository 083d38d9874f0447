import { expect, test } from 'vitest';
import { positionOf } from '../../protocol/race-order.ts';
import { departures, givingUp, raceVerdict } from './words.ts';

const raceOf = (ranks) => ({
  race: true,
  phase: 'over',
  places: Object.entries(ranks).map(([name, rank]) => ({
    player: { name },
    result: { won: true, feat: { rank } },
  })),
});

test('the best rank wins a race, and racers who share it tie, whoever joined first', () => {
  expect(raceVerdict(raceOf({ Ann: [2], Bo: [1] }), 0)).toEqual({
    text: 'Bo wins the race.',
    triumph: false,
  });
  const tied = raceOf({ Ann: [1], Bo: [2], Cy: [1] });
  expect(raceVerdict(tied, 2)).toEqual({ text: 'A dead heat between Ann and Cy!', triumph: true });
  expect(raceVerdict(tied, 1).triumph).toBe(false);
  expect(tied.places.map((place) => positionOf(tied, place))).toEqual([1, 3, 1]);
});

test('those who have gone are named, unless they are many or have deleted their profiles', () => {
  expect([['Bo'], ['Bo', 'Cy'], [null], ['Bo', null], ['A', 'B', 'C', 'D']].map(departures)).toEqual([
    'Bo gave up',
    'Bo and Cy gave up',
    'A player has left',
    '2 players have left',
    '4 players gave up',
  ]);
});

test('whoever gives up is told that the computer plays on, unless nobody is left to play it', () => {
  const own = { player: { name: 'Ann' } };
  const against = (other) => givingUp({ race: false, turn: 1, places: [own, other] }, own);
  expect(against({ player: { name: 'Bo' } })).toContain('The computer will play on');
  for (const other of [
    { player: { name: 'Bo' }, gaveUp: true },
    { player: null, computer: true },
  ])
    expect(against(other)).toContain('the match will end');
});
