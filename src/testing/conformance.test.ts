import { describe, expect, test } from 'vitest';
import { bids, bidsTester, marbles, marblesTester, withRules } from '../../tests/support/toys.ts';
import { seededRandom } from '../core/random.ts';
import { conformance } from './conformance.ts';
import { pin } from './pin.ts';
import { randomPlay } from './random-play.ts';

function withPin(game, tester) {
  const recording = randomPlay(game, tester, Object.values(game.levels)[0], seededRandom(1)).recording();
  return { ...tester, pinned: [{ recording, expected: pin(game, recording) }] };
}

const testers = {
  marbles: withPin(marbles, marblesTester),
  bids: withPin(bids, bidsTester),
  untested: { ...marblesTester, twin: () => undefined },
};
const [marbleRules] = marbles.rules;

describe.each([marbles, bids])('the sound game $id', (game) => {
  test.each(conformance(game, testers[game.id]))('$name', ({ run }) => {
    expect(run).not.toThrow();
  });
});

let calls = 0;

test.each([
  [
    'throws on some input',
    'random legal',
    withRules(marbles, { apply: (state) => state.nothing.here }),
    'undefined',
  ],
  [
    'refuses everything',
    'random legal',
    withRules(marbles, { refuse: () => 'no' }),
    'never suggested a legal input',
  ],
  ['has a computer that cheats', 'random legal', { ...bids, choose: () => 1 }, 'chose an illegal input'],
  [
    'deals from elsewhere',
    'the same seed',
    { ...marbles, deal: () => ({ seats: 1, seed: calls++ % 999 }) },
    'two different',
  ],
  [
    'keeps state outside the play',
    'a replay',
    withRules(marbles, { apply: (state, seat) => marbleRules.apply(state, seat, calls++) }),
    'the replay differs',
  ],
  [
    'moves when it is looked at',
    'a replay',
    withRules(marbles, { scene: (state) => (state.wind(2), marbleRules.scene(state)) }),
    'the replay differs',
  ],
  [
    'hands out its state',
    'scenes are plain',
    withRules(marbles, { scene: ({ at, flicks }) => ({ at, flicks }) }),
    'changed the state',
  ],
  [
    'puts a Set in a scene',
    'scenes are plain',
    withRules(marbles, { scene: () => ({ seen: new Set() }) }),
    'JSON cannot carry',
  ],
  [
    'shows a sealed bid',
    'scenes leak',
    withRules(bids, { scene: (state, seat) => ({ mine: state[seat] ?? null, all: [...state] }) }),
    'can tell a play from its twin',
  ],
  ['has secrets that go untested', 'scenes leak', { ...marbles, id: 'untested' }, 'never made a twin'],
  ['trusts its setup', 'malformed', withRules(marbles, { parseSetup: (raw) => raw }), 'null'],
  [
    'changed released rules',
    'stored recordings',
    withRules(marbles, { apply: (state, seat, aim) => marbleRules.apply(state, seat, aim + 1e-9) }),
    'stored recording 0 gives',
  ],
  [
    'has an unpinned version',
    'stored recordings',
    { ...marbles, rules: [{ ...marbleRules, version: 2 }, marbleRules] },
    'no stored recording pins rules version 2',
  ],
])('a game that %s fails', (_fault, check, game, message) => {
  expect(conformance(game, testers[game.id]).find(({ name }) => name.startsWith(check)).run).toThrow(message);
});
