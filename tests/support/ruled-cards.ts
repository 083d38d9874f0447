// For games that are played from a file of rules.
import { sample, seededRandom } from '../../src/core/random.ts';
import { BUILT_IN } from '../../src/kits/cards/built-in/index.ts';
import { refuseLifting, targetsOf } from '../../src/kits/cards/choices.ts';
import { Position } from '../../src/kits/cards/position.ts';
import { shuffledPack } from '../../src/kits/cards/rule-file/dealing.ts';
import { parseRuleFile } from '../../src/kits/cards/rule-file/reader.ts';
import { dealtPosition, ruled } from '../../src/kits/cards/ruled.ts';
import { unseenSwapper } from './cards.ts';
import { pinnedOf } from './pinned.ts';

const cardsIn = (text = '') => text.split(' ').filter(Boolean);
const nameOf = (pile) => (/^\d/.test(pile) ? `column-${pile}` : pile);

/** A built-in game by its id, with some of its fields replaced. */
export const rulesOf = (id, changes = {}) => parseRuleFile({ ...BUILT_IN.get(id), ...changes });

export const dealOf = (rules, seed = 1) => dealtPosition(rules, shuffledPack(rules, seededRandom(seed)));

/** A position made by hand. A pile is `down | up` with its top card last, and one that is not given is empty. */
export function laidBy(rules, given, terms = {}) {
  const position = Position.dealt(ruled, { rules, cards: shuffledPack(rules, seededRandom(1)) });
  const texts = new Map(Object.entries(given).map(([pile, text]) => [nameOf(pile), text]));
  for (const pile of position.piles) {
    const [up, down] = (texts.get(pile.name) ?? '').split('|').toReversed();
    Object.assign(pile, { down: cardsIn(down), up: cardsIn(up) });
    texts.delete(pile.name);
  }
  if (texts.size > 0) throw new Error(`there is no ${[...texts.keys()].join()}`);
  Object.assign(position.terms, terms);
  return position;
}

/** Random inputs, nearly all of them legal, for plays of some 40 moves. */
function suggest(scene, below) {
  if (below(40) === 0) return { kind: 'resign' };
  if (below(5) === 0) return { kind: below(8) === 0 ? 'finish' : 'draw' };
  const cards = scene.piles.flatMap(({ up }) => up.slice(-3));
  for (const card of sample(cards, Math.min(8, cards.length), below)) {
    const targets = refuseLifting(ruled, scene, card) ? [] : targetsOf(ruled, scene, card);
    if (targets.length > 0)
      return {
        kind: 'move',
        card,
        to: targets[below(targets.length)],
        ...(below(2) === 0 && { auto: true }),
      };
  }
  return { kind: 'draw' };
}

/** A game with only these levels, as plain shuffles, and its tester. Dealing by grade is the solver's to test. */
export function underTest(game, variants) {
  const levels = Object.fromEntries(variants.map((rules, index) => [index, { rules, source: 'shuffled' }]));

  function twin(recording, _seat, _scene, below) {
    const { cards } = recording.setup;
    return {
      ...recording,
      setup: { ...recording.setup, cards: cards.map(unseenSwapper(game, recording, cards, below)) },
    };
  }

  return [
    { ...game, levels },
    { pinned: pinnedOf(game.id), suggest, twin },
  ];
}
