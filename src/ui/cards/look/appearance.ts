import { t } from '../../../core/language.ts';
import type { Room } from '../../contract.ts';

/** The names that players see, by the names that are stored and that the style sheets use. */
export const FELTS = {
  green: t('Green'),
  blue: t('Blue'),
  wine: t('Wine'),
  slate: t('Slate'),
  walnut: t('Walnut'),
} as const;
export const BACKS = {
  lattice: t('Lattice'),
  waves: t('Waves'),
  jester: t('Jester'),
  sun: t('Sun'),
  tartan: t('Tartan'),
} as const;

/** The player's choice of table and cards. It holds for every card game. */
export type Appearance = {
  readonly felt: string;
  readonly back: string;
  readonly print: 'usual' | 'large';
};

export const USUAL_APPEARANCE: Appearance = { felt: 'green', back: 'lattice', print: 'usual' };

/** A choice that this release does not have, as from a later one's export, gives way to the usual one. */
export function appearanceOf(looks: Room['looks']): Appearance {
  const [felt = '', back = ''] = [looks.read('felt'), looks.read('back')];
  return {
    felt: Object.hasOwn(FELTS, felt) ? felt : USUAL_APPEARANCE.felt,
    back: Object.hasOwn(BACKS, back) ? back : USUAL_APPEARANCE.back,
    print: looks.read('print') === 'large' ? 'large' : 'usual',
  };
}
