// One hex that shows a kind of thing, for a palette or a legend.
import { OUTLINE, type Layout } from '../../kits/hex/index.ts';
import type { Cover, Feature, Settlement } from '../document/fields.ts';
import { STANDARD_TERRAINS, type TerrainKind, terrainKind } from '../document/terrain.ts';
import { groundColour } from './colours.ts';
import { drawSampleLine } from './lines.ts';
import { PenPath, type MapPen } from './pen.ts';
import { CLASSIC_TONES, symbolStamp } from './symbol-stamps.ts';
import { groundStamps, settlementStamp } from './symbols.ts';

export type Sample =
  | { readonly terrain: TerrainKind }
  | { readonly cover: Cover }
  | { readonly settlement: Settlement }
  | { readonly symbol: string }
  | { readonly feature: Feature };

export function drawSample(
  pen: MapPen,
  sample: Sample,
  orientation: Layout['orientation'],
  x: number,
  y: number,
): void {
  const kind = 'terrain' in sample ? sample.terrain : terrainKind(STANDARD_TERRAINS, 'plain');
  const cover = 'cover' in sample ? sample.cover : undefined;
  const colour = groundColour(kind, cover);
  const hex = new PenPath()
    .through(OUTLINE[orientation].flatMap((corner) => [x + corner.x, y + corner.y]))
    .close();
  pen.fill(hex, colour);
  const [symbol] = groundStamps({ kind, cover, colour });
  if (symbol) pen.stamp(symbol, x, y);
  if ('settlement' in sample) pen.stamp(settlementStamp(sample.settlement, 1.25), x, y);
  const mark = 'symbol' in sample && symbolStamp(sample.symbol, 0.76, CLASSIC_TONES);
  if (mark) pen.stamp(mark, x, y);
  if ('feature' in sample) drawSampleLine(pen, sample.feature, x, y);
  pen.stroke(hex, { colour: '#4a402e90', width: 0.02 });
}
