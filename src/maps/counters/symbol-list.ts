// Every symbol that a face can have, for a maker to choose from or to name.
import { capitalised } from '../../core/words.ts';
import { SYMBOL_SET } from '../drawing/symbol-set.ts';
import { CHESS_SYMBOLS, type FaceSymbol, MAP_SYMBOL, MARKER_SYMBOLS, UNIT_SYMBOLS } from './portable/face.ts';

type SymbolChoice = {
  readonly symbol: FaceSymbol;
  readonly name: string;
  readonly group: string;
  /** What else people call it. */
  readonly words: readonly string[];
};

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
  ...Object.entries({ Units: UNIT_SYMBOLS, Markers: MARKER_SYMBOLS, Chess: CHESS_SYMBOLS }).flatMap(
    ([group, symbols]) =>
      symbols.map((symbol) => ({
        symbol,
        name: capitalised(symbol.replace(/-(?=artillery)/, ' ')),
        group,
        words: OTHER_WORDS[symbol]?.split(' ') ?? [],
      })),
  ),
  ...SYMBOL_SET.map(({ id, name, group, words }) => ({
    symbol: `${MAP_SYMBOL}${id}` as const,
    name,
    group: `From the maps: ${group.toLowerCase()}`,
    words,
  })),
];
