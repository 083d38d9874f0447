// Fits a column of the general patience search's weights to some built-in games, starting from the one that they have.
//   npx tsx scripts/fit-patience.ts seahaven,eight-off 5000 4000
// Each deal is searched twice, with every weight nudged one way and then the other, and the weights drift to the better.
import { seededRandom } from '../src/core/random.ts';
import { BUILT_IN } from '../src/kits/cards/built-in/index.ts';
import type { RuledTerms } from '../src/kits/cards/patience.ts';
import type { Position } from '../src/kits/cards/position.ts';
import { shuffledPack } from '../src/kits/cards/rule-file/dealing.ts';
import { dealtPosition } from '../src/kits/cards/ruled.ts';
import { createSearch } from '../src/kits/cards/solver/building/search.ts';
import { type Weights, weightsFor } from '../src/kits/cards/solver/building/weights.ts';
import { lawsOf } from '../src/kits/cards/solver/laws.ts';

const [ids = '', deals = 5000, limit = 4000] = process.argv.slice(2);
const games = ids.split(',').flatMap((id) => BUILT_IN.get(id) ?? []);
if (games.length < ids.split(',').length)
  throw new Error('Usage: fit-patience.ts ID,ID... [DEALS] [POSITIONS]');

const RATE = 0.03;
/** These are counted for each rank, card or move, so a little goes a long way. */
const SMALL = /^move$|Rank$|Depth$|By$|^longRun$|^cover/;
/** Below zero, these would draw the search into its ruts. */
const NEVER_NEGATIVE = /^move$|^rut|^noise$/;

const search = createSearch();
const below = seededRandom('fitting');
const shuffle = (deal: number): Position<RuledTerms> => {
  const rules = games[deal % games.length]!;
  return dealtPosition(rules, shuffledPack(rules, below));
};
const start = weightsFor(lawsOf(shuffle(0).terms));
const fitted = Object.entries(start).map(([name, value]) => ({ name, value, mean: value, nudge: 0 }));

function weightsBy(valueOf: (weight: (typeof fitted)[number]) => number): Weights {
  const entries = fitted.map((weight) => [
    weight.name,
    Math.max(NEVER_NEGATIVE.test(weight.name) ? 0 : -Infinity, Math.round(valueOf(weight))) | 0,
  ]);
  return { ...start, ...Object.fromEntries(entries) };
}

/** The logarithm of the work, so that no one deal outweighs the rest. A lost deal says nothing of the weights. */
function troubleWith(position: Position<RuledTerms>, side: number): number {
  search.begin(
    position,
    weightsBy(({ value, nudge }) => value + side * nudge),
    0,
  );
  const { kind, work } = search.advance(Number(limit));
  return kind === 'impossible' ? 0 : Math.log(work + 60) + (kind === 'solved' ? 0 : 1);
}

for (let deal = 1; deal <= Number(deals); deal++) {
  const position = shuffle(deal);
  for (const weight of fitted) weight.nudge = (2 * below(2) - 1) * (SMALL.test(weight.name) ? 5 : 45);
  const worseBy = troubleWith(position, 1) - troubleWith(position, -1);
  for (const weight of fitted) {
    weight.value -= RATE * worseBy * weight.nudge;
    weight.mean += (weight.value - weight.mean) * Math.min(1, 8 / deal);
  }
}
console.log(weightsBy(({ mean }) => mean));
