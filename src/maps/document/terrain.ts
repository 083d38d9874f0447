export const SYMBOLS = [
  'none',
  'waves',
  'hills',
  'mountains',
  'trees',
  'reeds',
  'grass',
  'dunes',
  'dots',
  'ice',
  'crosses',
  'hatching',
] as const;
export type TerrainSymbol = (typeof SYMBOLS)[number];

export type TerrainKind = {
  /** What a hex's `terrain` holds, and what exports show. */
  readonly id: string;
  readonly name: string;
  /** `#rrggbb` */
  readonly colour: string;
  readonly symbol: TerrainSymbol;
  /** A coast is drawn wherever land meets water. */
  readonly water: boolean;
};

/** Every map has these. A kind of its own with the same id takes that one's place. */
export const STANDARD_TERRAINS: readonly TerrainKind[] = [
  { id: 'sea', name: 'Sea', colour: '#a9cbdd', symbol: 'none', water: true },
  { id: 'lake', name: 'Lake', colour: '#b9d9e6', symbol: 'none', water: true },
  { id: 'plain', name: 'Plain', colour: '#ece5c3', symbol: 'none', water: false },
  { id: 'hills', name: 'Hills', colour: '#dcc795', symbol: 'hills', water: false },
  { id: 'mountain', name: 'Mountain', colour: '#bfa37e', symbol: 'mountains', water: false },
];

/** A hex may name a kind that another copy has removed. It is still land, and still has its name. */
export function terrainKind(terrains: readonly TerrainKind[], id: string): TerrainKind {
  return (
    terrains.find((kind) => kind.id === id) ?? {
      id,
      name: id,
      colour: '#cccccc',
      symbol: 'none',
      water: false,
    }
  );
}
