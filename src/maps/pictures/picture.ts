import { BadInput } from '../../core/bad-input.ts';
import { FIRST_VARIANT } from '../document/fields.ts';
import type { Sheet } from '../document/sheet.ts';
import { printable } from '../drawing/text.ts';

export type PictureFormat = 'svg' | 'png' | 'pdf';

/** Millimetres, upright. */
export const PAPERS = { a4: [210, 297], letter: [215.9, 279.4], a3: [297, 420] } as const;
export type Paper = keyof typeof PAPERS;

/** A hex's size is measured between opposite sides, which is also the distance between neighbouring centres. */
export type PictureOptions = {
  /** For SVG and PNG. */
  readonly hexPixels?: number | undefined;
  /** For PDF. */
  readonly hexMm?: number | undefined;
  readonly paper?: Paper | undefined;
  /** By default they are drawn, unless a PNG's hexes are too small for them. */
  readonly numbers?: boolean | undefined;
  /** The title and legend, and a PDF's index of sheets. By default they are drawn. */
  readonly legend?: boolean | undefined;
};

export type Picture = { readonly bytes: Uint8Array<ArrayBuffer>; readonly warnings: readonly string[] };

/** Told the share of the work that is done, from 0 to 1. */
export type Progress = (share: number) => void;

export function checkHexSize(size: number, least: number, most: number, unit: string): number {
  if (!(size >= least && size <= most))
    throw new BadInput(`a hex must be from ${least} to ${most} ${unit} across, not ${size}`);
  return size;
}

export function headingOf({ title, variant }: Sheet): string {
  // The name that a map's first variant comes with says nothing.
  return [title, variant === FIRST_VARIANT ? '' : (variant ?? '')].map(printable).filter(Boolean).join(' · ');
}

export function scaleNote({ geography }: Sheet): string {
  return geography ? `One hex is ${Number(geography.km.toPrecision(4))} km across` : '';
}
