// How the cards of one pile lie.
import { rankOf, suitOf } from '../../../kits/cards/card.ts';
import type { SeenPile } from '../../../kits/cards/piles.ts';
import type { Point } from '../../viewport/camera.ts';
import type { Berth } from './berths.ts';

export type Fan = {
  /** The corner of each card, from the bottom up, face-down ones included. */
  readonly cards: readonly Point[];
  /** The height of the strip that has the rank and the suit. A tight column has a smaller one. */
  readonly index: number;
  /** Cards are fanned to the right, so only their left edges show. */
  readonly sideways?: boolean;
};

/** In pixels: the smallest index that is easy to read, and what shows of a card whose face does not matter. */
const LEGIBLE = 16;
const SLIVER = 5;

/** A full stock looks thicker than a thin one. */
export function stack({ down, up }: SeenPile, berth: Berth, index: number): Fan {
  const cards = Array.from({ length: down + up.length }, (_, depth) => {
    const lift = down > 0 ? Math.round((Math.floor(depth / 5) * berth.width) / 90) : 0;
    return { x: berth.x, y: berth.y - lift };
  });
  return { cards, index };
}

/** Each card lies `steps(depth)` steps along from the berth. */
export function spread(
  { down, up }: SeenPile,
  berth: Berth,
  index: number,
  step: number,
  steps: (depth: number) => number,
): Fan {
  const cards = Array.from({ length: down + up.length }, (_, depth) => {
    const offset = Math.round(step * steps(depth));
    return berth.spreads === 'down'
      ? { x: berth.x, y: berth.y + offset }
      : { x: berth.x + offset, y: berth.y };
  });
  return { cards, index };
}

/** How much shows of a back, of a face, of a face in the middle of a run of one suit, and of the last card. */
type Strips = Readonly<Record<'back' | 'face' | 'inRun' | 'last', number>>;

/**
 * A long column gives up, in turn, its slack, the room of its face-down cards, its last card's foot, some of its type
 * size, and the middles of its runs, which can be told from their ends. `roomy` is a face's strip with no need to.
 */
export function fanDown(
  { down, up }: SeenPile,
  berth: Berth,
  index: number,
  roomy: number,
  foot: number,
): Fan {
  const follows = (depth: number): boolean => {
    const [under, card] = [up[depth - 1], up[depth]];
    return !!under && !!card && suitOf(card) === suitOf(under) && rankOf(card) === rankOf(under) - 1;
  };
  const kinds = Array.from({ length: down + up.length }, (_, depth): keyof Strips => {
    if (depth === down + up.length - 1) return 'last';
    if (depth < down) return 'back';
    return follows(depth - down) && follows(depth - down + 1) ? 'inRun' : 'face';
  });

  const [small, whole] = [Math.min(index, LEGIBLE), berth.height];
  const stages: Strips[] = [
    { back: Math.max(roomy * 0.66, berth.width * 0.17), face: roomy, inRun: roomy, last: whole },
    { back: berth.width * 0.17, face: roomy, inRun: roomy, last: whole },
    { back: berth.width * 0.17, face: index, inRun: index, last: whole },
    { back: 3, face: index, inRun: index, last: whole },
    { back: 3, face: index, inRun: index, last: Math.max(index * 1.2, whole / 2) },
    { back: 3, face: small, inRun: small, last: index * 1.2 },
    { back: 3, face: small, inRun: Math.min(small, SLIVER), last: index * 1.2 },
    { back: 0, face: 0, inRun: 0, last: 0 },
  ];
  const room = Math.max(0, foot - berth.y);
  const lengths = stages.map((strips) => kinds.reduce((sum, kind) => sum + strips[kind], 0));
  const fits = lengths.findIndex((length) => length <= room);
  const slack = fits === 0 ? 0 : (room - lengths[fits]!) / (lengths[fits - 1]! - lengths[fits]!);
  const strip = (kind: keyof Strips): number =>
    stages[fits]![kind] * (1 - slack) + (stages[fits - 1]?.[kind] ?? 0) * slack;

  let y = berth.y;
  const cards = kinds.map((kind) => {
    const corner = { x: berth.x, y: Math.round(y) };
    y += strip(kind);
    return corner;
  });
  return { cards, index: Math.min(index, strip('face')) };
}
