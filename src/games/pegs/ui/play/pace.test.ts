import { expect, test } from 'vitest';
import { paceOf } from './pace.ts';

test.each([1, 4, 15])('time stops at a hint’s very tick, with frames %i ticks apart', (gap) => {
  let time = 10.4;
  for (let frame = 0; frame < 400; frame++)
    time += gap * paceOf({ flight: null, ticks: Math.floor(time) }, { stop: 190, hurrying: false });
  expect(Math.floor(time)).toBe(190);
});

test('the last peg is met in slow motion, unless the player hurries', () => {
  const at = (ticks, hurrying = false) =>
    paceOf({ flight: { lingered: 0 }, ticks }, { climax: 100, hurrying });
  expect([at(50), at(200), at(95, true)]).toEqual([1, 1, 4]);
  expect(at(95)).toBeLessThan(0.25);
});
