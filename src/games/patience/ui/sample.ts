import { seededRandom } from '../../../core/random.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { cardsInStock, cardsInTableau } from '../../../kits/cards/rule-file/counts.ts';
import { layOut, shuffledPack } from '../../../kits/cards/rule-file/dealing.ts';
import type { RuleFile } from '../../../kits/cards/rule-file/rule-file.ts';
import { ruled, type RuledSetup } from '../../../kits/cards/ruled.ts';

/** A deal to look at, even of a draft that cannot be played. A pack that is too small is dealt again and again. */
export function sampleScene(rules: RuleFile): Scene | undefined {
  if (cardsInTableau(rules) === 0) return undefined;
  const pack = shuffledPack(rules, seededRandom(7));
  const lacking = Math.max(0, -cardsInStock(rules));
  const cards = Array.from({ length: pack.length + lacking }, (_, index) => pack[index % pack.length]!);
  const setup: RuledSetup = { rules, cards, source: 'chosen' };
  const piles = layOut(rules, cards).map(({ name, down, up }) => ({ name, down: down.length, up }));
  return {
    terms: ruled.terms(setup),
    piles,
    status: 'playing',
    pass: 1,
    score: 0,
    moves: 0,
    inputs: 0,
    steps: [],
  };
}
