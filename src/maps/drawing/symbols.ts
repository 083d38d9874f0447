// The stamps for terrain and for settlements.
import type { Settlement } from '../document/fields.ts';
import type { TerrainSymbol } from '../document/terrain.ts';
import { INK, PAPER, RED } from './colours.ts';
import { type Motif, MOTIFS } from './motifs.ts';
import { PenPath, type Stamp } from './pen.ts';
import type { GroundKind } from './packed-sheet.ts';
import { wobble } from './wobble.ts';

/** So many stamps for each ground, so that a range or a forest does not look tiled. */
const VARIETIES = 6;

type Spot = readonly [x: number, y: number, size: number];

const RANGES: Spot[][] = [
  [
    [-0.1, 0.12, 1.1],
    [0.17, 0.3, 0.75],
  ],
  [
    [0.09, 0.14, 1.15],
    [-0.19, 0.3, 0.7],
  ],
  [
    [0.02, 0.06, 0.95],
    [-0.2, 0.27, 0.7],
    [0.18, 0.33, 0.72],
  ],
];
const DOWNS: Spot[][] = [
  [
    [-0.12, -0.02, 1],
    [0.13, 0.24, 1.05],
  ],
  [
    [0.12, -0.03, 0.95],
    [-0.11, 0.22, 1.1],
  ],
  [
    [0, -0.1, 0.85],
    [-0.2, 0.14, 0.8],
    [0.15, 0.27, 0.9],
  ],
];
const WOOD: Spot[] = [
  [-0.14, -0.12, 1],
  [0.15, -0.13, 1],
  [-0.3, 0.12, 1],
  [0, 0.12, 1],
  [0.3, 0.12, 1],
  [-0.15, 0.37, 1],
  [0.15, 0.37, 1],
];
const SCATTER: Spot[] = [
  [-0.17, -0.06, 1],
  [0.21, 0.04, 1],
  [-0.04, 0.3, 1],
];
/** Cover stands at the foot of another symbol. */
const FOOT: Spot[] = [
  [-0.3, 0.2, 0.85],
  [-0.1, 0.4, 0.9],
  [0.14, 0.41, 0.85],
  [0.32, 0.18, 0.85],
];

function spotsOf(symbol: TerrainSymbol, variety: number): Spot[] {
  if (symbol === 'mountains') return RANGES[variety % 3]!;
  if (symbol === 'hills' || symbol === 'dunes') return DOWNS[variety % 3]!;
  if (symbol === 'trees' || symbol === 'dots') return WOOD;
  return SCATTER.map(([x, y, size]) => [variety % 2 ? -x : x, y, size]);
}

/** By appearance, so that all variants share them, and a pen prepares each only once. */
const stamps = new Map<string, Stamp[]>();
const MOST_KEPT = 500;

/** A stamp for each variety, or none if the ground has no symbol. */
export function groundStamps(ground: GroundKind): readonly Stamp[] {
  const { kind, cover, colour } = ground;
  if (kind.symbol === 'none' && !cover) return [];
  const key = `${kind.symbol} ${cover} ${colour}`;
  if (!stamps.has(key)) {
    if (stamps.size === MOST_KEPT) stamps.clear();
    stamps.set(
      key,
      Array.from({ length: VARIETIES }, (_, variety) => compose(ground, variety)),
    );
  }
  return stamps.get(key)!;
}

function compose({ kind: { symbol }, cover, colour }: GroundKind, variety: number): Stamp {
  let throws = 0;
  const chance = (): number => wobble(variety, throws++, 7);
  const things: [Motif, Spot][] = [];
  if (symbol !== 'none') {
    for (const [x, y, size] of spotsOf(symbol, variety))
      things.push([MOTIFS[symbol], cover ? [x * 0.8, y * 0.7 - 0.04, size * 0.9] : [x, y, size]]);
  }
  if (cover) {
    const growth = cover === 'forest' ? 'trees' : 'reeds';
    for (const spot of symbol === 'none' ? spotsOf(growth, variety) : FOOT)
      things.push([MOTIFS[growth], spot]);
  }
  return things
    .toSorted(([, a], [, b]) => a[1] - b[1])
    .flatMap(([motif, [x, y, size]]) =>
      motif(x + 0.04 * chance(), y + 0.035 * chance(), size * (1 + 0.12 * chance()), colour, chance),
    );
}

export const SETTLEMENT_RADIUS: Readonly<Record<Settlement, number>> = {
  village: 0.085,
  town: 0.12,
  city: 0.165,
  capital: 0.22,
};

const marks = new Map<string, Stamp>();

/** The sizes differ in shape too: a dot, a ring, a walled square and a star. */
export function settlementStamp(settlement: Settlement, enlarged: number): Stamp {
  const key = `${settlement} ${enlarged}`;
  if (!marks.has(key)) marks.set(key, markOf(settlement, SETTLEMENT_RADIUS[settlement] * enlarged, enlarged));
  return marks.get(key)!;
}

function markOf(settlement: Settlement, radius: number, enlarged: number): Stamp {
  const ink = { colour: INK, width: 0.026 * enlarged };
  const disc = (share: number): PenPath => new PenPath().circle(0, 0, radius * share);
  const square = (share: number): PenPath =>
    new PenPath().box(-radius * share, -radius * share, 2 * radius * share, 2 * radius * share);
  const halo = (path: PenPath): Stamp[number] => ({
    path,
    ink: { colour: `${PAPER}c0`, width: 0.09 * enlarged },
  });
  switch (settlement) {
    case 'village':
      return [halo(disc(0.8)), { path: disc(0.9), fill: INK }];
    case 'town':
      return [halo(disc(1)), { path: disc(1), fill: PAPER, ink }, { path: disc(0.45), fill: INK }];
    case 'city':
      return [
        halo(square(0.88)),
        { path: square(0.88), fill: PAPER, ink },
        { path: square(0.54), fill: RED },
      ];
    case 'capital': {
      const star = Array.from({ length: 10 }, (_, point) => {
        const [reach, angle] = [radius * (point % 2 ? 0.33 : 0.8), (point * Math.PI) / 5];
        return [reach * Math.sin(angle), -reach * Math.cos(angle)];
      });
      return [
        halo(disc(1)),
        { path: disc(1), fill: RED, ink },
        { path: new PenPath().through(star.flat()).close(), fill: PAPER },
      ];
    }
  }
}
