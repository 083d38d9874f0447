import { BadInput } from '../../core/bad-input.ts';
import { counted } from '../../core/words.ts';
import { FIRST_VARIANT } from '../document/fields.ts';
import type { MapStyle } from '../document/meta.ts';
import type { Sheet } from '../document/sheet.ts';
import type { Name } from '../drawing/name.ts';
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
  return wrapped(printable(caption, LONGEST_CAPTION), ems);
}

export function checkHexSize(size: number, least: number, most: number, unit: string): number {
  if (!(size >= least && size <= most))
    throw new BadInput(`a hex must be from ${least} to ${most} ${unit} across, not ${size}`);
  return size;
}

/** A warning, if a picture with small hexes has no room for some names. `larger` is a size that has them all. */
export function namesLeftOut({ places }: PackedSheet, drawn: readonly Name[], larger: string): string[] {
  const all = [...places.values()]
    .flatMap(({ name = '', label = '' }) => [name, label])
    .filter((text) => printable(text));
  const left = all.length - drawn.filter(({ extra }) => !extra).length;
  return left > 0 ? [`there is no room for ${counted(left, 'name')}. Hexes of ${larger} have them all`] : [];
}

/** A warning, if hex numbers were neither asked for nor refused, and are too small to draw. */
export function numbersLeftOut(options: PictureOptions, drawn: boolean, larger: string): string[] {
  return options.numbers === undefined && !drawn
    ? [`hex numbers are left out, as they could not be read. They need hexes of ${larger}`]
    : [];
}

export function headingOf({ title, variant }: Sheet): string {
  // The name that a map's first variant comes with says nothing.
  return [title, variant === FIRST_VARIANT ? '' : (variant ?? '')]
    .map((text) => printable(text))
    .filter(Boolean)
    .join(' · ');
}

export function scaleNote({ geography }: Sheet): string {
  return geography ? `One hex is ${Number(geography.km.toPrecision(4))} km across` : '';
}
