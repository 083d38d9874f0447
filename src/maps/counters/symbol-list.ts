// Every symbol that a face can have, for a maker to choose from or to name.
import { builtIn, translated, t } from '../../core/language.ts';
import { SYMBOL_SET } from '../drawing/symbols/set.ts';
import { CHESS_SYMBOLS, type FaceSymbol, MAP_SYMBOL, MARKER_SYMBOLS, UNIT_SYMBOLS } from './portable/face.ts';

type SymbolChoice = {
  readonly symbol: FaceSymbol;
  /** In English, as files have it. It is shown `translated`. */
  readonly name: string;
  readonly group: string;
  /** What else people call it. */
  readonly words: readonly string[];
};

// prettier-ignore
const NAMES = {
  infantry: builtIn('Infantry'), cavalry: builtIn('Cavalry'), artillery: builtIn('Artillery'),
  armour: builtIn('Armour'), guard: builtIn('Guard'), mechanised: builtIn('Mechanised'),
  motorised: builtIn('Motorised'), airborne: builtIn('Airborne'), mountain: builtIn('Mountain'),
  marines: builtIn('Marines'), reconnaissance: builtIn('Reconnaissance'),
  'horse-artillery': builtIn('Horse artillery'),
  'armoured-artillery': builtIn('Armoured artillery'), rockets: builtIn('Rockets'),
  'anti-tank': builtIn('Anti-tank'),
  'anti-air': builtIn('Anti-air'), engineers: builtIn('Engineers'), signals: builtIn('Signals'),
  medical: builtIn('Medical'), supply: builtIn('Supply'), transport: builtIn('Transport'),
  headquarters: builtIn('Headquarters'), garrison: builtIn('Garrison'), fortress: builtIn('Fortress'),
  aircraft: builtIn('Aircraft'), helicopter: builtIn('Helicopter'), ship: builtIn('Ship'),
  stone: builtIn('Stone'), star: builtIn('Star'), flag: builtIn('Flag'),
  crown: builtIn('Crown'), shield: builtIn('Shield'), swords: builtIn('Swords'),
  blast: builtIn('Blast'), flame: builtIn('Flame'), skull: builtIn('Skull'),
  target: builtIn('Target'), arrow: builtIn('Arrow'), cross: builtIn('Cross'),
  tick: builtIn('Tick'), question: builtIn('Question'), hourglass: builtIn('Hourglass'),
  trench: builtIn('Trench'), coin: builtIn('Coin'), sun: builtIn('Sun'),
  cloud: builtIn('Cloud'), snow: builtIn('Snow'), lightning: builtIn('Lightning'),
  heart: builtIn('Heart'), diamond: builtIn('Diamond'), club: builtIn('Club'),
  spade: builtIn('Spade'), king: builtIn('King'), queen: builtIn('Queen'),
  rook: builtIn('Rook'), bishop: builtIn('Bishop'), knight: builtIn('Knight'),
  pawn: builtIn('Pawn'),
};

const GROUPS = [
  [t('Units'), UNIT_SYMBOLS],
  [t('Markers'), MARKER_SYMBOLS],
  [t('Chess'), CHESS_SYMBOLS],
] as const;

const OTHER_WORDS: Partial<Record<FaceSymbol, string>> = {
  infantry: 'inf foot',
  cavalry: 'cav horse',
  artillery: 'art arty guns',
  armour: 'armor armored armoured tank tanks panzer',
  guard: 'guards',
  mechanised: 'mechanized mech',
  motorised: 'motorized mot',
  airborne: 'parachute paratroops para',
  marines: 'marine',
  reconnaissance: 'recon recce',
  'armoured-artillery': 'armored-artillery',
  rockets: 'rocket',
  'anti-tank': 'at',
  'anti-air': 'aa anti-aircraft flak',
  engineers: 'engineer eng pioneers',
  signals: 'signal',
  headquarters: 'hq leader',
  aircraft: 'air plane',
  ship: 'naval fleet',
  heart: 'hearts',
  diamond: 'diamonds',
  club: 'clubs',
  spade: 'spades',
};

export const SYMBOL_CHOICES: readonly SymbolChoice[] = [
  ...GROUPS.flatMap(([group, symbols]) =>
    symbols.map((symbol) => ({
      symbol,
      name: NAMES[symbol],
      group,
      words: OTHER_WORDS[symbol]?.split(' ') ?? [],
    })),
  ),
  ...SYMBOL_SET.map(({ id, name, group, words }) => ({
    symbol: `${MAP_SYMBOL}${id}` as const,
    name,
    group: t('From the maps: {group}', { group: translated(group) }),
    words,
  })),
];
