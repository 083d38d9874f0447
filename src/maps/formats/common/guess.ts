// What a tile probably is, going by the words in its name.
import { COMMON_TERRAINS } from '../../document/terrain.ts';
import type { Meaning } from './foreign-map.ts';

/** Each part of a meaning comes from the first row that gives it, so a "grassy hill" is hills. */
const WORDS: readonly (readonly [RegExp, Meaning])[] = (
  [
    ['mou?n?tain(ous)?|mount|mtn|peak|alp|alpine|volcano|volcanic|crag|cliff', { terrain: 'mountain' }],
    ['hill|hilly|foothill|highland|upland|ridge|badland|mesa|rock|rocky', { terrain: 'hills' }],
    ['lake|pond|loch|lagoon|river|stream', { terrain: 'lake' }],
    ['ford', { terrain: 'ford' }],
    ['sea|ocean|water|coastal|shallow|reef|bay|gulf|boat|ship', { terrain: 'sea' }],
    ['desert|sand|sandy|dune|beach|dust|oasis', { terrain: 'desert' }],
    ['snow|snowy|ice|icy|glacier|tundra|arctic|frozen', { terrain: 'snow' }],
    ['lava|magma|chasm|abyss', { terrain: 'chasm' }],
    ['cave|cavern|dungeon', { terrain: 'cave' }],
    ['wall', { terrain: 'wall' }],
    ['void', { terrain: 'void' }],
    ['plain|grass|grassy|grassland|meadow|field|farm|farmland|pasture|prairie|steppe', { terrain: 'plain' }],
    [
      'savannah?|heath|moor|land|island|coast|clear|dirt|soil|earth|bush|brush|brushland',
      { terrain: 'plain' },
    ],
    ['scrub|shrub|empty', { terrain: 'plain' }],
    ['marsh|marshland|swamp|bog|fen|wetland|mire|mangrove|mud|muddy', { cover: 'marsh' }],
    ['forest|forested|rainforest|wood|wooded|woodland|tree|fir|pine|jungle|taiga|grove', { cover: 'forest' }],
    ['capital', { settlement: 'capital' }],
    ['city|citie|metropolis', { settlement: 'city' }],
    ['town|castle|keep|fort|fortress|port|harbou?r', { settlement: 'town' }],
    ['village|hamlet|thorpe?|house|hut|settlement', { settlement: 'village' }],
  ] as const
).map(([words, meaning]) => [new RegExp(`^(${words})(e?s)?$`), meaning]);

/** `deepWater_02` is "deep" and "water". */
export function wordsOf(name: string): string[] {
  const spaced = name.replaceAll(/(?<=\p{Ll})\p{Lu}/gu, ' $&');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

function meaningsIn(name: string): Meaning[] {
  const words = wordsOf(name);
  return WORDS.filter(([pattern]) => words.some((word) => pattern.test(word))).map(([, meaning]) => meaning);
}

export function guessFrom(name: string): Meaning {
  return meaningsIn(name).reduce<Meaning>((earlier, meaning) => ({ ...meaning, ...earlier }), {});
}

/** Blank for a name that has several, such as "Land and water". */
export function soleMeaningOf(name: string): Meaning {
  const [meaning = {}, another] = meaningsIn(name);
  return another ? {} : meaning;
}

export function isWater(terrain: string): boolean {
  return COMMON_TERRAINS.some(({ id, water }) => water && id === terrain);
}

export function isBlank({ terrain, cover, settlement }: Meaning): boolean {
  return terrain === undefined && cover === undefined && settlement === undefined;
}
