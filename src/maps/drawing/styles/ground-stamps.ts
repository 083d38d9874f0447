// The stamps for terrain.
import type { TerrainSymbol } from '../../document/terrain.ts';
import type { Motif } from './motifs.ts';
import type { Stamp } from '../pen.ts';
import type { GroundKind, Spot, Theme } from './theme.ts';
import { wobble } from '../wobble.ts';

/** So many stamps for each ground, so that a range or a forest does not look tiled. */
const VARIETIES = 6;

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

function spotsOf(symbol: TerrainSymbol, variety: number, { spots }: Theme): readonly Spot[] {
  const own = spots[symbol];
  if (own) return own[variety % own.length]!;
  if (symbol === 'mountains') return RANGES[variety % 3]!;
  if (symbol === 'hills' || symbol === 'dunes') return DOWNS[variety % 3]!;
  if (symbol === 'trees' || symbol === 'dots') return WOOD;
  return SCATTER.map(([x, y, size]) => [variety % 2 ? -x : x, y, size]);
}

/** By appearance, so that all variants share them, and a pen prepares each only once. */
const stamps = new Map<string, Stamp[]>();
const MOST_KEPT = 500;

/** A stamp for each variety, or none if the ground has no symbol. */
export function groundStamps(ground: GroundKind, theme: Theme): readonly Stamp[] {
  const { kind, cover, colour, twin } = ground;
  if (kind.symbol === 'none' && !cover && !theme.garnish) return [];
  const key = `${theme.style} ${kind.symbol} ${kind.water} ${cover} ${colour} ${theme.garnish && twin}`;
  if (!stamps.has(key)) {
    if (stamps.size === MOST_KEPT) stamps.clear();
    stamps.set(
      key,
      Array.from({ length: VARIETIES }, (_, variety) => [
        ...compose(ground, variety, theme),
        ...(theme.garnish?.(ground, variety) ?? []),
      ]),
    );
  }
  return stamps.get(key)!;
}

function compose({ kind: { symbol }, cover, colour }: GroundKind, variety: number, theme: Theme): Stamp {
  let throws = 0;
  const chance = (): number => wobble(variety, throws++, 7);
  const things: [Motif, Spot][] = [];
  if (symbol !== 'none') {
    for (const [x, y, size] of spotsOf(symbol, variety, theme))
      things.push([theme.motifs[symbol], cover ? [x * 0.8, y * 0.7 - 0.04, size * 0.9] : [x, y, size]]);
  }
  if (cover) {
    const growth = cover === 'forest' ? 'trees' : 'reeds';
    const foot = (cover === 'forest' && theme.grove) || FOOT;
    for (const spot of symbol === 'none' ? spotsOf(growth, variety, theme) : foot)
      things.push([theme.motifs[growth], spot]);
  }
  return things
    .toSorted(([, a], [, b]) => a[1] - b[1])
    .flatMap(([motif, [x, y, size]]) =>
      motif(x + 0.04 * chance(), y + 0.035 * chance(), size * (1 + 0.12 * chance()), colour, chance),
    );
}
