import { expect, test } from 'vitest';
import { everyPosition, randomRules } from '../../../../tests/support/random-rules.ts';
import { sample, seededRandom } from '../../../core/random.ts';
import { plainNotation } from '../plain-notation.ts';
import { shuffledPack } from '../rule-file/dealing.ts';
import { dealtPosition } from '../ruled.ts';
import { follow } from '../solving.ts';
import { search } from './attempts.ts';

/** For a longer run: `ROUNDS=20 npx vitest run soundness`. */
const ROUNDS = Number(process.env.ROUNDS ?? 1);

test.each([
  ['suits', 150],
  ['whole-suits', 60],
  ['one-pile', 40],
  ['pairs', 40],
])(
  'under random rules with foundations of the kind %s, verdicts are those of a plain search',
  (kind, files) => {
    const counts = { solved: 0, impossible: 0 };
    for (let file = 0; file < files * ROUNDS; file++) {
      const below = seededRandom(`${kind} ${file}`);
      const rules = randomRules(below, kind);
      const all = everyPosition(dealtPosition(rules, shuffledPack(rules, below)), 150) ?? [];
      for (const [index, { position, canBeWon }] of sample(all, Math.min(all.length, 40), below).entries()) {
        const found = search(position, { work: 10_000 });
        counts[found.kind]++;
        const isRight = found.kind === (canBeWon ? 'solved' : 'impossible');
        // The coach must be able to follow a solution too.
        if (isRight && (!canBeWon || index > 3 || follow(position, found.inputs()))) continue;
        expect.fail(`${found.kind}, in ${JSON.stringify(rules)} at\n${plainNotation().writeBoard(position)}`);
      }
    }
    expect(Math.min(counts.solved, counts.impossible)).toBeGreaterThan(files);
  },
);
