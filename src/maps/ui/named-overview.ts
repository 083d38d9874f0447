import type { Sheet } from '../document/sheet.ts';
import { placeNames } from '../drawing/names/place.ts';
import { drawOverview, scaleToFit } from '../drawing/overview.ts';
import { PackedSheet } from '../drawing/packed-sheet.ts';
import { loadFonts } from './fonts.ts';
import { FLAT_BELOW, flatOverview } from './previews.ts';
import { scratch } from './scratch.ts';

/** As `overview`, with the names and labels that there is room for. */
export async function namedOverview(sheet: Sheet, width: number, height: number): Promise<OffscreenCanvas> {
  const packed = new PackedSheet(sheet);
  const scale = scaleToFit(packed, width, height);
  if (scale < FLAT_BELOW) return flatOverview(packed, scale, true);
  const names = placeNames(packed, scale, false);
  // Without the font, they are in the browser's own serif.
  if (names.length > 0) await loadFonts().catch(() => undefined);
  return drawOverview(packed, scale, scratch, names).canvas;
}
