import { builtIn } from '../../core/language.ts';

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
  { id: 'sea', name: builtIn('Sea'), colour: '#a9cbdd', symbol: 'none', water: true },
  { id: 'lake', name: builtIn('Lake'), colour: '#b9d9e6', symbol: 'none', water: true },
  { id: 'plain', name: builtIn('Plain'), colour: '#ece5c3', symbol: 'none', water: false },
  { id: 'hills', name: builtIn('Hills'), colour: '#dcc795', symbol: 'hills', water: false },
  { id: 'mountain', name: builtIn('Mountain'), colour: '#bfa37e', symbol: 'mountains', water: false },
];

export const WASTES: readonly TerrainKind[] = [
  { id: 'desert', name: builtIn('Desert'), colour: '#f0dba6', symbol: 'dunes', water: false },
  { id: 'ice', name: builtIn('Ice'), colour: '#f1f6f7', symbol: 'ice', water: false },
];

/** The standard kinds, and those that other programs' maps often need. A map gets only the ones that it uses. */
export const COMMON_TERRAINS: readonly TerrainKind[] = [
  ...STANDARD_TERRAINS,
  { id: 'desert', name: builtIn('Desert'), colour: '#f0dca0', symbol: 'dunes', water: false },
  { id: 'snow', name: builtIn('Snow and ice'), colour: '#f1f4f5', symbol: 'ice', water: false },
  { id: 'ford', name: builtIn('Ford'), colour: '#cbe0df', symbol: 'waves', water: true },
  { id: 'road', name: builtIn('Road or dirt'), colour: '#dfcfae', symbol: 'none', water: false },
  { id: 'castle', name: builtIn('Castle'), colour: '#c9c2b8', symbol: 'crosses', water: false },
  { id: 'cave', name: builtIn('Cave or indoors'), colour: '#b3a79c', symbol: 'dots', water: false },
  { id: 'chasm', name: builtIn('Chasm or lava'), colour: '#b9806b', symbol: 'hatching', water: false },
  { id: 'wall', name: builtIn('Wall'), colour: '#8a837c', symbol: 'hatching', water: false },
  { id: 'void', name: builtIn('Void'), colour: '#d9d7d2', symbol: 'none', water: false },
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
