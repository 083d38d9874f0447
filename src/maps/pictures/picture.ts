import { BadInput } from '../../core/bad-input.ts';
import { phrase, translated, t } from '../../core/language.ts';
import { shownCaption } from '../document/caption.ts';
import { FIRST_VARIANT } from '../document/fields.ts';
import type { MapStyle } from '../document/meta.ts';
import type { Sheet } from '../document/sheet.ts';
import type { Name } from '../drawing/names/name.ts';
import type { PackedSheet } from '../drawing/packed-sheet.ts';
import { printable, wrapped } from '../drawing/text.ts';
import type { Paper } from './paper.ts';

export type PictureFormat = 'svg' | 'png' | 'pdf';

/** A hex's size is measured between opposite sides, which is also the distance between neighbouring centres. */
export type PictureOptions = {
  /** By default, the map's own. */
  readonly style?: MapStyle | undefined;
  /** For SVG and PNG. */
  readonly hexPixels?: number | undefined;
  /** For PDF. */
  readonly hexMm?: number | undefined;
  readonly paper?: Paper | undefined;
  /** By default they are drawn, unless the hexes of a PNG or a PDF are too small for them. */
  readonly numbers?: boolean | undefined;
  /** The title and legend, and a PDF's index of sheets. By default they are drawn. */
  readonly legend?: boolean | undefined;
};

export type Picture = { readonly bytes: Uint8Array<ArrayBuffer>; readonly warnings: readonly string[] };

/** Told the share of the work that is done, from 0 to 1. */
export type Progress = (share: number) => void;

export function styled(sheet: Sheet, { style }: PictureOptions): Sheet {
  return style ? { ...sheet, style } : sheet;
}

const LONGEST_CAPTION = 400;

/** In lines of at most so many ems. */
export function captionLines({ caption = '' }: Sheet, ems: number): string[] {
  return wrapped(printable(shownCaption(caption), LONGEST_CAPTION), ems);
}

export function checkHexSize(size: number, least: number, most: number, unit: 'mm' | 'pixels'): number {
  if (!(size >= least && size <= most))
    throw new BadInput(
      phrase(
        'a hex must be from {least} to {most} {unit, select, mm {mm} other {pixels}} across, not {size}',
        { least, most, unit, size },
      ),
    );
  return size;
}

/** A warning, if a picture with small hexes has no room for some names. `larger` is a size that has them all. */
export function namesLeftOut({ places }: PackedSheet, drawn: readonly Name[], larger: string): string[] {
  const all = [...places.values()]
    .flatMap(({ name = '', label = '' }) => [name, label])
    .filter((text) => printable(text));
  const left = all.length - drawn.filter(({ extra }) => !extra).length;
  return left > 0
    ? [
        t(
          'there is no room for {count, plural, one {# name} other {# names}}. Hexes of {larger} have them all',
          { count: left, larger },
        ),
      ]
    : [];
}

/** A warning, if hex numbers were neither asked for nor refused, and are too small to draw. */
export function numbersLeftOut(options: PictureOptions, drawn: boolean, larger: string): string[] {
  return options.numbers === undefined && !drawn
    ? [t('hex numbers are left out, as they could not be read. They need hexes of {larger}', { larger })]
    : [];
}

export function headingOf({ title, variant }: Sheet): string {
  // The name that a map's first variant comes with says nothing.
  return [title, variant === FIRST_VARIANT ? '' : (variant ?? '')]
    .map((text) => printable(translated(text)))
    .filter(Boolean)
    .join(' · ');
}

export function scaleNote({ geography }: Sheet): string {
  return geography ? t('One hex is {km, number} km across', { km: Number(geography.km.toPrecision(4)) }) : '';
}
