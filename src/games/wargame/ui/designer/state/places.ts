// Where in the designer each field of a scenario is.
import type { Path } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';

export type DialogName = 'map' | 'sides' | 'story' | 'tables' | 'classic' | 'book';
export type Part = 'Units' | 'Ground' | 'Combat' | 'Rules' | 'Presets' | 'Turn' | 'Armies' | 'Victory';

/** `name` is what a button that leads there calls it. */
export type Place = { readonly dialog: DialogName; readonly part?: Part; readonly name: string };

const PLACES: readonly (readonly [RegExp, Place])[] = [
  [/^(turns|dates|briefing)/, { dialog: 'story', name: t('the story') }],
  [/^sides/, { dialog: 'sides', name: t('the sides') }],
  [/^rules\.kinds/, { dialog: 'tables', part: 'Units', name: t('the kinds of unit') }],
  [
    /^rules\.(terrain|cover|settlements|river|strait|road|railway|shifts)/,
    { dialog: 'tables', part: 'Ground', name: t('the ground') },
  ],
  [/^rules\.combat/, { dialog: 'tables', part: 'Combat', name: t('the combat table') }],
  [/^rules\.zones/, { dialog: 'tables', part: 'Rules', name: t('the zones') }],
  [/^rules\.stacking/, { dialog: 'tables', part: 'Rules', name: t('stacking') }],
  [/^rules\.phases/, { dialog: 'classic', part: 'Turn', name: t('the phases') }],
  [/^rules\.weather/, { dialog: 'classic', part: 'Turn', name: t('the weather') }],
  [/^rules\.supply/, { dialog: 'classic', part: 'Armies', name: t('supply') }],
  [/^rules\.command/, { dialog: 'classic', part: 'Armies', name: t('command') }],
  [/^rules\.replacements/, { dialog: 'classic', part: 'Armies', name: t('replacements') }],
  [/^rules\.exits/, { dialog: 'classic', part: 'Victory', name: t('the exits') }],
  [/^rules\.victory\.breaks/, { dialog: 'classic', part: 'Victory', name: t('the breaking points') }],
];

/** Undefined for what is on the map. */
export function placeOf(path: Path): Place | undefined {
  return PLACES.find(([pattern]) => pattern.test(path.join('.')))?.[1];
}
