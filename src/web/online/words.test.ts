import { expect, test } from 'vitest';
import { raceVerdict } from './words.ts';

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
});
