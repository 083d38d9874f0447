import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { BUILT_IN } from '../built-in/index.ts';
import { legalInputs } from '../choices.ts';
import { cardsToGo } from '../piles.ts';
import { shuffledPack } from '../rule-file/dealing.ts';
import { parseRuleFile } from '../rule-file/reader.ts';
import { dealtPosition, ruled } from '../ruled.ts';
import { search } from './attempts.ts';
import { dealGraded } from './grade.ts';
import { solver } from './index.ts';

/** As `patience deal --seed` makes them. */
function shuffle(id, seed, number) {
  return dealtPosition(BUILT_IN.get(id), shuffledPack(BUILT_IN.get(id), seededRandom(`${seed} ${number}`)));
}

function wins(start, inputs) {
  const position = start.copy();
  return inputs.every((input) => position.attempt(input) === undefined) && position.status === 'won';
}

// Won or lost, by fc-solve 5.0.0. Each loss is by its complete search, `-to 01ABCDE -sp r:tf`.
test.each([
  ['eight-off', 'WWWWWWWWWWWWWWWW'],
  ['seahaven', 'WWWLWWWWWWWWWWWL'],
  ['beleaguered-castle', 'LWLWLWWWWWWWWWLW'],
  ['simple-simon', 'WWWWWWWWWWWW'],
])('%s is decided as fc-solve decides it', (id, verdicts) => {
  const ours = Array.from(
    verdicts,
    (_, index) => search(shuffle(id, 'peer', index + 1), { work: 100_000 }).kind,
  );
  expect(ours).toEqual(Array.from(verdicts, (verdict) => (verdict === 'W' ? 'solved' : 'impossible')));
});

test.each([...BUILT_IN])(
  'a graded deal of %s is won by the coach’s solver, under the real rules',
  (id, rules) => {
    const position = dealtPosition(rules, dealGraded(rules, 'hard', seededRandom(id)));
    expect(wins(position, solver.decide(position).moves)).toBe(true);
  },
);

test('a player who plays any card that fits gets further with easy deals than with hard ones', () => {
  const rules = BUILT_IN.get('tripeaks');
  const below = seededRandom(1);
  function cardsLeft(grade) {
    const position = dealtPosition(rules, dealGraded(rules, grade, below));
    for (
      let inputs;
      position.status === 'playing' && (inputs = legalInputs(ruled, position.scene())).length > 0;
    )
      position.apply(inputs.at(-1));
    return cardsToGo(position.scene().piles, rules.win);
  }
  const [easy, hard] = ['easy', 'hard'].map((grade) =>
    Array.from({ length: 12 }, () => cardsLeft(grade)).reduce((a, b) => a + b),
  );
  expect(easy).toBeLessThan(hard / 2);
});

test('rules under which no deal is won say so, after bounded work', () => {
  // Every card would have to be dealt in its place.
  const rules = parseRuleFile({
    format: 1,
    name: 'Hopeless',
    pack: { suits: ['S'] },
    tableau: { kind: 'columns', columns: [13], spaces: 'none' },
    foundations: { kind: 'suits' },
  });
  expect(() => dealGraded(rules, 'easy', seededRandom(1))).toThrow(
    'no deal of "Hopeless" was found that can be won',
  );
});

test('a short solution wins in fewer moves', () => {
  const position = shuffle('beleaguered-castle', 'peer', 2);
  const { moves } = solver.solveShort(position);
  expect(wins(position, moves)).toBe(true);
  expect(moves.length).toBeLessThan(solver.decide(position).moves.length);
});

test.each(['spider-4', 'golf', 'pyramid'])(
  'a search of %s that runs out of work or time is undecided',
  (id) => {
    const position = shuffle(id, 'peer', 1);
    expect(search(position, { work: 2 }).kind).toBe('undecided');
    expect(search(position, { work: Infinity, isOver: () => true }).kind).toBe('undecided');
  },
);

test('an answer depends on nothing but the position, which is left as it was', () => {
  const positions = ['spider-2', 'canfield', 'tripeaks', 'pyramid'].map((id) => shuffle(id, 'peer', 1));
  const before = positions.map((position) => position.copy());
  const answer = (position) => {
    const { kind, work, inputs } = search(position, { work: 5000 });
    return [kind, work, inputs?.()];
  };
  const first = positions.map(answer);
  expect(positions.toReversed().map(answer)).toEqual(first.toReversed());
  expect(positions).toEqual(before);
});
