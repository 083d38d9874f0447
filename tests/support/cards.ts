import { sample } from '../../src/core/random.ts';
import { cardOf } from '../../src/kits/cards/card.ts';
import { legalInputs } from '../../src/kits/cards/choices.ts';
import { kindOf, pileNamed } from '../../src/kits/cards/piles.ts';
import { Position } from '../../src/kits/cards/position.ts';
import { eachPosition } from '../../src/testing/pin.ts';

const cards = (text = '') => text.split(' ').filter(Boolean);

/**
 * A position made by hand, which need not hold a whole deck. A column is `down | up`, the stock is in drawing order,
 * and `home` is the heights of clubs, diamonds, hearts and spades.
 */
export function laid(
  patience,
  setup,
  { columns = [], cells = [], stock = '', waste = '', home = [0, 0, 0, 0] },
) {
  const piles = patience.lay(setup).map(({ name }) => {
    const which = name.split('-')[1];
    if (name === 'stock') return { name, down: cards(stock).toReversed(), up: [] };
    if (kindOf(name) === 'foundation') {
      const length = home['CDHS'.indexOf(which)];
      return { name, down: [], up: Array.from({ length }, (_, below) => cardOf(below + 1, which)) };
    }
    const text = { waste, cell: cells[which], column: columns[which] }[kindOf(name)] ?? '';
    const [up, down] = text.split('|').toReversed();
    return { name, down: cards(down), up: cards(up) };
  });
  return Position.dealt({ ...patience, lay: () => piles }, setup);
}

/** `draw`, `finish`, or a card and where it goes: `7H 2` (column 2), `7H cell-0` or `7H home`. */
export function inputOf(text, auto = false) {
  const [card, to] = text.split(' ');
  if (!to) return card === 'draw' && auto ? { kind: card, auto } : { kind: card };
  const pile = to === 'home' ? `foundation-${card[1]}` : /^\d/.test(to) ? `column-${to}` : to;
  return { kind: 'move', card, to: pile, ...(auto && { auto }) };
}

/** Makes moves, and returns the first refusal. */
export function play(position, moves, auto = false) {
  return moves
    .split(', ')
    .reduce((refusal, text) => refusal ?? position.attempt(inputOf(text, auto)), undefined);
}

export const facesOf = (position, name) => pileNamed(position.piles, name).up.join(' ');

/** Random inputs for the conformance suite, nearly all of them legal. */
export function suggesting(patience) {
  return (scene, below) => {
    if (below(200) === 0) return { kind: 'resign' };
    if (below(20) === 0) return [{ kind: 'finish' }, inputOf('KD 0'), { kind: 'draw' }][below(3)];
    const inputs = legalInputs(patience, scene);
    const [input] = sample(inputs, Math.min(1, inputs.length), below);
    return input && below(2) === 0 ? { ...input, auto: true } : input;
  };
}

/** For the conformance suite's twin: what keeps each card of the pack that has been face up, and shuffles the others. */
export function unseenSwapper(game, recording, pack, below) {
  const seen = new Set();
  eachPosition(game, recording, (played) => {
    const { piles, steps } = played.scene(0);
    for (const card of piles.flatMap(({ up }) => up)) seen.add(card);
    for (const card of steps.flatMap((step) => step.cards ?? step.card)) seen.add(card);
  });
  const unseen = pack.filter((card) => !seen.has(card));
  const shuffled = sample(unseen, unseen.length, below);
  return (card) => (seen.has(card) ? card : shuffled.pop());
}
