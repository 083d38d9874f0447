// Fits the weights by which Minesweeper's bot judges a guess, and writes them to its source:
//   npx tsx scripts/mines-bot/fit.ts [GAMES]
// It starts from the present weights, so a new sign first needs a 0 at its place in each unit. Run it again to learn
// from the better play. Judge the outcome by `npm run bench -- mines-solver`, whose boards it has not seen.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { times } from '../../src/core/lists.ts';
import { oneOf, seededRandom } from '../../src/core/random.ts';
import { WEIGHTS } from '../../src/games/mines/solver/bot/weights.ts';
import { LARGEST_SIGN, SCALE } from '../../src/games/mines/solver/bot/worth.ts';
import { type Fork, forksOf } from './forks.ts';

const GAMES = Number(process.argv[2] ?? 200_000);
const PASSES = 6;
const FORKS_TO_A_STEP = 128;
const RATE = 0.0025;
const DECAY = 0.08;
/** How much is learnt from the outcome that came, beside all that might have. That has less noise, but some bias. */
const HINDSIGHT = 0.3;
/** How much of the luck of a board is taken out of its branches' errors, by comparing them with each other. */
const PAIRING = 0.95;

const below = seededRandom(randomUUID());
const forks = times(GAMES, (game) => forksOf(game % 3 === 0 ? 'safe' : 'opening', below)).flat();
const outcomes = forks.flatMap(({ branches }) => branches.flatMap((branch) => branch.outcomes));
const signCount = outcomes[0]!.signs.length;

// Signs are fitted as differences from their means, or every weight would pull against its unit's bias.
const means = times(signCount, (at) => {
  for (const { signs } of outcomes) signs[at] = Math.max(-LARGEST_SIGN, Math.min(LARGEST_SIGN, signs[at]!));
  const mean = outcomes.reduce((sum, { signs }) => sum + signs[at]!, 0) / outcomes.length;
  for (const { signs } of outcomes) signs[at]! -= mean;
  return mean;
});
const atMeans = (unit: readonly number[]): number =>
  means.reduce((sum, mean, at) => sum + mean * unit[at]!, 0);

/** A row for each unit: its weights, its bias and its output. */
const rows = WEIGHTS.units.map((unit, index) =>
  [...unit.with(signCount, unit[signCount]! + atMeans(unit)), WEIGHTS.outputs[index]!].map(
    (weight) => weight / SCALE.weight,
  ),
);
const zeros = (): Float64Array[] => rows.map((row) => new Float64Array(row.length));
const [slopes, momenta, squares] = [zeros(), zeros(), zeros()];

/** Returns an outcome's worth, and adds to the slopes that of the worth, times `pull`. */
function visit(signs: Float32Array, pull = 0): number {
  let worth = 1;
  rows.forEach((row, index) => {
    let sum = row[signCount]!;
    for (let at = 0; at < signCount; at++) sum += row[at]! * signs[at]!;
    if (index > 0 && sum <= 0) return;
    const output = row[signCount + 1]!;
    worth += SCALE.worth * output * sum;
    if (pull === 0) return;
    const slope = slopes[index]!;
    for (let at = 0; at < signCount; at++) slope[at]! += pull * output * signs[at]!;
    slope[signCount]! += pull * output;
    slope[signCount + 1]! += pull * sum;
  });
  return worth;
}

function learnFrom({ usual, branches }: Fork): void {
  const lived = branches.filter(({ shown }) => shown >= 0);
  const errors = branches.map((branch) =>
    branch.shown < 0 ? 0 : branch.result - usual * visit(branch.outcomes[branch.shown]!.signs),
  );
  const total = PAIRING * errors.reduce((sum, error) => sum + error, 0);
  branches.forEach((branch, index) => {
    const foresight = (1 - HINDSIGHT) * (errors[index]! - total / branches.length) * branch.safety;
    branch.outcomes.forEach(({ chance, signs }, at) => {
      const hindsight = at === branch.shown ? HINDSIGHT * (errors[index]! - total / lived.length) : 0;
      visit(signs, foresight * chance + hindsight);
    });
  });
}

// Adam, with a rate that falls to nothing.
const steps = Math.ceil((PASSES * forks.length) / FORKS_TO_A_STEP);
for (let step = 1; step <= steps; step++) {
  for (const slope of slopes) slope.fill(0);
  for (let count = 0; count < FORKS_TO_A_STEP; count++) learnFrom(oneOf(forks, below));
  rows.forEach((row, index) => {
    slopes[index]!.forEach((slope, at) => {
      const momentum = (momenta[index]![at]! += 0.1 * (slope - momenta[index]![at]!)) / (1 - 0.9 ** step);
      const square =
        (squares[index]![at]! += 0.005 * (slope ** 2 - squares[index]![at]!)) / (1 - 0.995 ** step);
      row[at]! += RATE * (1 - step / steps) * (momentum / (Math.sqrt(square) + 1e-6) - DECAY * row[at]!);
    });
  });
}

const listed = (weights: readonly number[]): string =>
  `[${weights.map((weight) => Math.round(SCALE.weight * weight)).join(', ')}]`;
const units = rows.map((row) => [...row.slice(0, signCount), row[signCount]! - atMeans(row)]);
writeFileSync(
  'src/games/mines/solver/bot/weights.ts',
  `// Fitted to the bot's own games. scripts/mines-bot/fit.ts fits them afresh, and writes this file.

// prettier-ignore
export const WEIGHTS = {
  units: [
${units.map((unit) => `    ${listed(unit)},`).join('\n')}
  ],
  outputs: ${listed(rows.map((row) => row.at(-1)!))},
};
`,
);
console.log(`Fitted to ${forks.length} guesses of ${GAMES} games`);
