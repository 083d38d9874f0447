// What the player's language calls the things that a map stores in English.
import { t } from '../../core/language.ts';
import { capitalised, withCommas } from '../../core/words.ts';

const NAMES = new Map(
  Object.entries({
    forest: t('Forest'),
    marsh: t('Marsh'),
    village: t('Village'),
    town: t('Town'),
    city: t('City'),
    capital: t('Capital'),
    river: t('River'),
    strait: t('Strait'),
    road: t('Road'),
    railway: t('Railway'),
    border: t('Border'),
    wall: t('Wall'),
    cliff: t('Cliff'),
    trail: t('Trail'),
    canal: t('Canal'),
    ferry: t('Ferry'),
    terrain: t('Terrain'),
    cover: t('Cover'),
    settlement: t('Settlement'),
    name: t('Name'),
    label: t('Label'),
    realm: t('Realm'),
    symbol: t('Symbol'),
    note: t('Note'),
    roads: t('Roads'),
    streams: t('Streams'),
    desert: t('Desert'),
    ice: t('Ice'),
    classic: t('Classic'),
    ink: t('Black ink'),
    painted: t('Painted'),
  }),
);

/** The label of a cover, a settlement, a kind of line, a field, a style or an inferred part. Any other stands for itself. */
export function labelOf(word: string): string {
  return NAMES.get(word) ?? capitalised(word);
}

/** The same in running text, where English has no capital. */
export function wordFor(word: string): string {
  const label = NAMES.get(word);
  return label === undefined || label === capitalised(word) ? word : label;
}

export function compassPoint(point: string): string {
  return t('{point, select, N {N} NE {NE} E {E} SE {SE} S {S} SW {SW} W {W} other {NW}}', { point });
}

/** The first few, and how many more there are. */
export function someOf(names: readonly string[], most: number): string {
  const some = withCommas(names.slice(0, most));
  return names.length > most ? t('{some} and {count} more', { some, count: names.length - most }) : some;
}
