// Dice, decks and cups. All that they do follows from the key and the move's number, so it can be checked at the end.
import { deepFreeze, sameJson } from '../../../../core/json.ts';
import type { Below } from '../../../../core/random.ts';
import { dieOf, hashOfKey } from '../../../../kits/chance/secret-key.ts';
import type { InputOf } from '../input.ts';
import type { Line, Luck, PileDeed, Roll, Scene } from '../scene.ts';
import type { Table } from '../table.ts';

/**
 * The kinds in a deck or a cup, from the top. The shuffled ones are kept in the order of their ids, and each draw
 * picks one of them afresh: that is as fair as a shuffle, and does not depend on the order in which they went in.
 */
export type PileOrder = {
  readonly top: readonly string[];
  readonly shuffled: readonly string[];
  readonly bottom: readonly string[];
};

export const EMPTY_PILE: PileOrder = { top: [], shuffled: [], bottom: [] };

/** The chances of one move, in turn. */
export function chanceOf(key: string, move: number | string): Below {
  let used = 0;
  return (limit) => dieOf(key, `${move}|${used++}`, limit) - 1;
}

function rollDice(key: string, move: number, count: number, faces: number): number[] {
  const below = chanceOf(key, move);
  return Array.from({ length: count }, () => below(faces) + 1);
}

export function rollOf(
  { dice }: Table,
  { die: id, count, plus = 0 }: InputOf<'roll'>,
  key: string,
  move: number,
): { roll: Roll; luck: Luck } {
  const { faces, count: usual } = dice.find((die) => die.id === id)!;
  const size = typeof faces === 'number' ? faces : faces.length;
  const rolled = rollDice(key, move, count ?? usual, size);
  const adds = typeof faces === 'number' || faces.every((face) => /^[+-]?\d{1,9}$/.test(face));
  const total = rolled.reduce(
    (sum, face) => sum + (typeof faces === 'number' ? face : Number(faces[face - 1])),
    plus,
  );
  return {
    roll: deepFreeze({ die: id, rolled, ...(adds && { total }) }),
    luck: { move, faces: size, rolled },
  };
}

export function sizeOfOrder({ top, shuffled, bottom }: PileOrder): number {
  return top.length + shuffled.length + bottom.length;
}

/** After pieces are put in, the last uppermost, or after a shuffle. */
export function stirred(order: PileOrder, deed: Exclude<PileDeed, { drawn: unknown }>): PileOrder {
  const added = 'put' in deed ? deed.put.toReversed() : [];
  if ('put' in deed && deed.to === 'top') return { ...order, top: [...added, ...order.top] };
  if ('put' in deed && deed.to === 'bottom') return { ...order, bottom: [...order.bottom, ...added] };
  return { ...EMPTY_PILE, shuffled: [...order.shuffled, ...order.top, ...order.bottom, ...added].toSorted() };
}

export function drawFrom(
  order: PileOrder,
  key: string,
  move: number,
  count: number,
): { drawn: string[]; left: PileOrder } {
  const below = chanceOf(key, move);
  const [top, shuffled, bottom] = [[...order.top], [...order.shuffled], [...order.bottom]];
  const drawn = Array.from({ length: Math.min(count, sizeOfOrder(order)) }, () => {
    if (top.length > 0) return top.shift()!;
    return shuffled.length > 0 ? shuffled.splice(below(shuffled.length), 1)[0]! : bottom.shift()!;
  });
  return { drawn, left: { top, shuffled, bottom } };
}

/**
 * Checks a finished game's key against the hash that was published at the start, and makes every roll and draw again.
 * They must also be what the `lines` of the log said at the time.
 */
export function checkLuck(
  { game, ending }: Scene,
  lines: readonly Line[] = [],
): { fair: boolean; rolls: number; draws: number } {
  if (!ending) return { fair: false, rolls: 0, draws: 0 };
  const orders = new Map<string, PileOrder>();
  const results = new Map<number, readonly (number | string)[]>();
  let [fair, rolls, draws] = [hashOfKey(ending.key) === game, 0, 0];
  for (const luck of ending.luck) {
    if ('rolled' in luck) {
      fair &&= sameJson(rollDice(ending.key, luck.move, luck.rolled.length, luck.faces), luck.rolled);
      rolls += luck.rolled.length;
      results.set(luck.move, luck.rolled);
    } else if ('drawn' in luck) {
      const { drawn, left } = drawFrom(
        orders.get(luck.pile) ?? EMPTY_PILE,
        ending.key,
        luck.move,
        luck.drawn.length,
      );
      fair &&= sameJson(drawn, luck.drawn);
      draws += drawn.length;
      orders.set(luck.pile, left);
      results.set(luck.move, drawn);
    } else orders.set(luck.pile, stirred(orders.get(luck.pile) ?? EMPTY_PILE, luck));
  }
  for (const { move, roll, drawn } of lines)
    if (roll ?? drawn) fair &&= sameJson(results.get(move), roll?.rolled ?? drawn);
  return { fair, rolls, draws };
}
