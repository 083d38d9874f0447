import { sample } from '../../src/core/random.ts';
import { problemsOf } from '../../src/kits/cards/rule-file/problems.ts';
import { parseDraftRules } from '../../src/kits/cards/rule-file/reader.ts';
import { BUILD_SUITS, DIRECTIONS, GROUPS, SPACES, WINS } from '../../src/kits/cards/rule-file/rule-file.ts';

/** Any rules that can be played, with a pack of at most so many cards. */
export function randomRules(below, mostCards) {
  const oneOf = (...choices) => choices[below(choices.length)];
  const flag = () => below(2) === 0;
  const order = () => ({ direction: oneOf('down', ...DIRECTIONS), wrap: below(3) === 0 });
  for (;;) {
    const pack = {
      copies: oneOf(1, 1, 2),
      suits: sample('CDHS'.split(''), oneOf(1, 2, 2, 4), below),
      ranks: 2 + below(5),
    };
    if (pack.copies * pack.suits.length * pack.ranks > mostCards) continue;
    const columns = Array.from({ length: 1 + below(4) }, () => below(5));
    const build =
      below(4) === 0 ? null : { suit: oneOf(...BUILD_SUITS), ...order(), groups: oneOf(...GROUPS) };
    const faceDown = columns.map((cards) => below(Math.max(1, cards)));
    const rules = parseDraftRules({
      format: 1,
      name: 'Random',
      pack,
      tableau:
        below(5) === 0
          ? { kind: 'shape', rows: oneOf(['.o', 'o.o'], ['o.o', '.o', 'o.o']), faceDown: flag() }
          : { kind: 'columns', columns, faceDown, build, spaces: oneOf(...SPACES) },
      foundations: oneOf(
        { kind: 'suits', first: oneOf(1, 2, 'dealt'), started: below(4) === 0, comeBack: flag() },
        { kind: 'whole-suits' },
        { kind: 'one-pile', first: oneOf('dealt', `A${pack.suits[0]}`), ...order() },
        { kind: 'pairs', total: oneOf(pack.ranks, pack.ranks + 1, 'same-rank') },
      ),
      stock: oneOf(
        null,
        { to: 'waste', draw: 1 + below(3), passes: oneOf(1, 2, null), open: below(3) === 0 },
        { to: 'columns', ontoSpaces: flag() },
        { to: 'foundation' },
      ),
      cells: oneOf({}, {}, { count: 1, filled: below(2) }),
      reserve: oneOf(null, null, { cards: 1 + below(3), fillsSpaces: flag() }),
      win: oneOf(...WINS),
      scoring: { move: -1, home: 2, back: -2, suit: 5, peak: 3, turnOver: [0, -1], win: [9, 4] },
    });
    if (problemsOf(rules).length === 0) return rules;
  }
}
