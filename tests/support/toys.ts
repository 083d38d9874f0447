// Two tiny games that use the parts of the contract that Minesweeper does not.
import * as z from 'zod/mini';
import { cosine, sine } from '../../src/core/maths.ts';
import { parser, wholeNumber } from '../../src/core/parser.ts';
import { seededRandom } from '../../src/core/random.ts';

const common = {
  levelOf: () => ({}),
  parseLevel: () => ({}),
  table: () => 'all',
  rank: ({ score }) => [-score],
};

/** Flick a marble, which rolls for 30 steps in a seeded wind. The third flick's roll ends the game. */
export const marbles = {
  ...common,
  id: 'marbles',
  undo: true,
  oneTry: false,
  levels: { solo: { seats: 1 }, pair: { seats: 2 } },
  parseLevel: parser(z.object({ seats: wholeNumber(1, 2) })),
  levelOf: ({ seats }) => ({ seats }),
  deal: ({ seats }, below) => ({ seats, seed: below(1000) }),
  coach: (recording) => recording.log.length,
  rules: [
    {
      version: 1,
      parseSetup: parser(z.object({ seats: wholeNumber(1, 2), seed: wholeNumber(0, 999) })),
      parseInput: parser(wholeNumber(0, 359)),
      seats: ({ seats }) => seats,
      start: ({ seed }) => ({
        wind: seededRandom(seed),
        at: { x: 0, y: 0 },
        aim: 0,
        rolling: 0,
        flicks: 0,
        by: 0,
      }),
      scene: ({ at, rolling, flicks }) => ({ at: { ...at }, rolling, flicks }),
      refuse: ({ flicks }) => (flicks === 3 ? 'no-flicks-left' : undefined),
      apply: (state, by, aim) => Object.assign(state, { aim, by, rolling: 30, flicks: state.flicks + 1 }),
      outcome: ({ flicks, rolling, at, by }) =>
        flicks === 3 && rolling === 0 ? { winners: [by], score: at.x } : undefined,
      clock: {
        stepMs: 1000 / 60,
        running: ({ rolling }) => rolling > 0,
        step(state) {
          state.aim += state.wind(21) / 10 - 1;
          state.at.x += cosine(state.aim);
          state.at.y += sine(state.aim);
          state.rolling--;
        },
      },
    },
  ],
};

export const marblesTester = {
  twin: null,
  suggest: (_scene, below) => (below(3) === 0 ? below(360) : undefined),
  pinned: [],
};

/** Two sealed bids. The higher wins. */
export const bids = {
  ...common,
  id: 'bids',
  undo: false,
  oneTry: false,
  levels: { only: {} },
  deal: () => ({}),
  choose: ({ mine }, below) => (mine === null ? below(10) : undefined),
  timeout: 0,
  rules: [
    {
      version: 1,
      parseSetup: parser(z.object({})),
      parseInput: parser(wholeNumber(0, 9)),
      seats: () => 2,
      start: () => [null, null],
      scene: (state, seat) => ({ mine: state[seat] ?? null, sealed: state.map((bid) => bid !== null) }),
      refuse: ({ mine }) => (mine === null ? undefined : 'already-bid'),
      apply: (state, seat, bid) => (state[seat] = bid),
      outcome: ([a, b]) =>
        a === null || b === null ? undefined : { winners: [a >= b ? 0 : 1], score: a + b },
    },
  ],
};

export const bidsTester = {
  suggest: (_scene, below) => below(10),
  twin: (recording, watcher) => ({
    ...recording,
    log: recording.log.map(([at, seat, bid]) => [at, seat, seat === watcher ? bid : (bid + 1) % 10]),
  }),
  pinned: [],
};

/** The same game with some of its rules replaced. */
export function withRules(game, changes) {
  return { ...game, rules: [{ ...game.rules[0], ...changes }] };
}
