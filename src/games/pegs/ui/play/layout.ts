import type { Margin } from '../../../../ui/canvas/stage.ts';
import type { Extent } from '../../../../ui/viewport/camera.ts';
import { FIELD } from '../../rules/objects.ts';

/** The panels stand beside the field, or above and below it. Where there is no room for that, only the meter is left. */
export type Layout = 'beside' | 'stacked' | 'bare';

/** In field units: for the top wall, and for the bucket. */
const ENDS = { head: 16, foot: 16 };
/** In pixels. */
const STRIP = { panels: 54, meter: 50, picker: 48, side: 124 };

export type Fitting = { readonly layout: Layout; readonly margin: Margin; readonly strip: number };

/** Gives the field all the room that it can use, and the panels the rest. */
export function fittingOf({ width, height }: Extent, hasPicker: boolean): Fitting {
  const tall = ENDS.head + FIELD.height + ENDS.foot;
  // A window that is nearly wide enough loses less by narrowing the field than by stacking.
  const beside = Math.min(height / tall, (width - 2 * STRIP.side) / FIELD.width);
  const strip = STRIP.meter + (hasPicker ? STRIP.picker : 0);
  const above = height > 380 ? STRIP.panels : 0;
  const stacked = Math.max(0.01, Math.min(width / (FIELD.width + 12), (height - strip - above) / tall));
  if (beside >= stacked)
    return { layout: 'beside', margin: { ...ENDS, side: STRIP.side / beside }, strip: 0 };
  const margin = { side: 6, head: ENDS.head + above / stacked, foot: ENDS.foot };
  return { layout: above > 0 ? 'stacked' : 'bare', margin, strip };
}
