import { expect, test } from 'vitest';
import { Play } from './play.ts';
import { Playhead } from './replay.ts';

let applied = 0;

/** Each seat sees the sum of its own inputs. */
const sums = {
  id: 'sums',
  rules: [
    {
      version: 1,
      parseSetup: (setup) => setup,
      parseInput: (input) => input,
      seats: () => 2,
      start: () => [0, 0],
      scene: (state, seat) => state[seat] ?? null,
      refuse: () => undefined,
      apply(state, seat, input) {
        state[seat] += input;
        applied++;
      },
      outcome: () => undefined,
      history: { copy: (state) => [...state], lines: (_state, _seat, from, to) => [from, to] },
    },
  ],
};

/** Seat 0 sends 1, 3, 5 and so on, which add up to a square. */
function playOf(inputs) {
  const play = new Play(sums, {});
  for (let count = 0; count < inputs; count++) {
    play.advance(10 * count);
    play.send(count % 2, count + 1);
  }
  return play;
}
const squareAfter = (inputs) => Math.ceil(inputs / 2) ** 2;

function costOf(work) {
  applied = 0;
  return [work(), applied];
}

test.for([
  [20_000, 200],
  [60_000, 800],
])('any moment of %i inputs is under %i from a copy, and looking back changes nothing', ([length, most]) => {
  const play = playOf(length);
  for (const inputs of [length - 1, length - 2, 0, 1, 199, 200, 201, 12_345, 12_346, 12_344, length]) {
    const [scene, cost] = costOf(() => play.sceneAfter(0, inputs));
    expect([scene, cost < most]).toEqual([squareAfter(inputs), true]);
  }
  expect([play.sceneAfter(0, -5), play.lines(0, -5, Infinity)]).toEqual([0, [0, length]]);
});

test('a replay steps back from a copy too, and then goes on', () => {
  const playhead = new Playhead(sums, playOf(5000).recording());
  playhead.seek(Infinity);
  const [back, cost] = costOf(() => playhead.seek(49_980, 4999));
  expect([back.moves, back.time, cost < 200]).toEqual([4999, 49_980, true]);
  expect(playhead.seek(1005).scene(0)).toBe(squareAfter(101));
  expect([playhead.seek(Infinity).scene(0), back.sceneAfter(0, 3001)]).toEqual([
    squareAfter(5000),
    squareAfter(3001),
  ]);
});
