// Where in the designer each field of a scenario is.
import type { Path } from '../../../../../core/bad-input.ts';

export type DialogName = 'map' | 'sides' | 'story' | 'tables' | 'classic' | 'book';
export type Part = 'Units' | 'Ground' | 'Combat' | 'Rules' | 'Presets' | 'Turn' | 'Armies' | 'Victory';

/** `name` is what a button that leads there calls it. */
export type Place = { readonly dialog: DialogName; readonly part?: Part; readonly name: string };

const PLACES: readonly (readonly [RegExp, Place])[] = [
  [/^(turns|dates|briefing)/, { dialog: 'story', name: 'the story' }],
  [/^sides/, { dialog: 'sides', name: 'the sides' }],
  [/^rules\.kinds/, { dialog: 'tables', part: 'Units', name: 'the kinds of unit' }],
  [
    /^rules\.(terrain|cover|settlements|river|strait|road|railway|shifts)/,
    { dialog: 'tables', part: 'Ground', name: 'the ground' },
  ],
  [/^rules\.combat/, { dialog: 'tables', part: 'Combat', name: 'the combat table' }],
  [/^rules\.zones/, { dialog: 'tables', part: 'Rules', name: 'the zones' }],
  [/^rules\.stacking/, { dialog: 'tables', part: 'Rules', name: 'stacking' }],
  [/^rules\.phases/, { dialog: 'classic', part: 'Turn', name: 'the phases' }],
  [/^rules\.weather/, { dialog: 'classic', part: 'Turn', name: 'the weather' }],
  [/^rules\.supply/, { dialog: 'classic', part: 'Armies', name: 'supply' }],
  [/^rules\.command/, { dialog: 'classic', part: 'Armies', name: 'command' }],
  [/^rules\.replacements/, { dialog: 'classic', part: 'Armies', name: 'replacements' }],
  [/^rules\.exits/, { dialog: 'classic', part: 'Victory', name: 'the exits' }],
  [/^rules\.victory\.breaks/, { dialog: 'classic', part: 'Victory', name: 'the breaking points' }],
];

/** Undefined for what is on the map. */
export function placeOf(path: Path): Place | undefined {
  return PLACES.find(([pattern]) => pattern.test(path.join('.')))?.[1];
}
