// One hex that shows a kind of thing, for a palette or a legend.
import { OUTLINE, type Layout } from '../../kits/hex/index.ts';
import type { Cover, Feature, Settlement } from '../document/fields.ts';
import type { OwnPicture } from '../document/own-pictures.ts';
import type { Realm } from '../document/realms.ts';
import { STANDARD_TERRAINS, type TerrainKind, terrainKind } from '../document/terrain.ts';
import { badgeStamp, drawParty, ringStamp } from './styles/badges.ts';
import { drawSymbol } from './layers/contents.ts';
import { straight } from './layers/curves.ts';
import { inkMist, inkVeil } from './layers/fog.ts';
import { groundStamps } from './styles/ground-stamps.ts';
import { drawHatching } from './styles/hatching.ts';
import { drawSampleLine } from './layers/lines.ts';
import { PenPath, type MapPen } from './pen.ts';
import { hatchPitch, tint } from './layers/realms.ts';
import { settlementStamp } from './styles/settlements.ts';
import { twinOf, type Theme } from './styles/theme.ts';

export type Mark = 'note' | 'unexplored' | 'unrevealed' | 'kept' | 'party';

/** `twin` and `hatching` are how black ink tells it from the others on its sheet. */
export type Sample =
  | { readonly terrain: TerrainKind; readonly twin?: number }
  | { readonly cover: Cover }
  | { readonly settlement: Settlement }
  | { readonly symbol: string }
  | { readonly picture: OwnPicture }
  | { readonly realm: Realm; readonly hatching?: number }
  | { readonly mark: Mark }
  | { readonly feature: Feature };

/** Pixels to the hex at which nothing is left out. */
const NEAR = 100;

/** `scale` is that of the map beside it, which decides how a settlement looks. */
export function drawSample(
  pen: MapPen,
  sample: Sample,
  theme: Theme,
  orientation: Layout['orientation'],
  x: number,
  y: number,
  scale = NEAR,
): void {
  const corners = OUTLINE[orientation].map((corner) => ({ x: x + corner.x, y: y + corner.y }));
  const hex = new PenPath().through(corners.flatMap((corner) => [corner.x, corner.y])).close();
  const box = { x: x - 0.6, y: y - 0.6, width: 1.2, height: 1.2 };
  const under = 'feature' in sample && sample.feature === 'ferry' ? 'sea' : 'plain';
  const kind = 'terrain' in sample ? sample.terrain : terrainKind(STANDARD_TERRAINS, under);
  const cover = 'cover' in sample ? sample.cover : undefined;
  const colour = theme.groundColour(kind, cover);
  pen.fill(hex, theme.coloured ? colour : theme.paper);
  if ('terrain' in sample || cover) {
    const twin = ('terrain' in sample ? sample.twin : undefined) ?? twinOf(STANDARD_TERRAINS, kind);
    const [motifs] = groundStamps({ kind, cover, colour, twin }, theme);
    if (motifs) pen.stamp(motifs, x, y);
  }

  if ('settlement' in sample) pen.stamp(settlementStamp(sample.settlement, theme, scale, 1.25), x, y);
  else if ('symbol' in sample) drawSymbol(pen, sample.symbol, theme, x, y, 0.76);
  else if ('picture' in sample) drawSymbol(pen, sample.picture, theme, x, y, 0.7);
  else if ('feature' in sample) drawSampleLine(pen, sample.feature, theme, x, y);
  else if ('realm' in sample) {
    if (theme.coloured) tint(pen, { area: hex, edge: hex }, sample.realm.colour, theme, NEAR);
    else
      pen.within(hex, () => drawHatching(pen, sample.hatching ?? 0, box, 1.3 * hatchPitch(NEAR), theme.ink));
  } else if ('mark' in sample) {
    const edge = corners.map((corner, at) => straight(corner, corners[(at + 1) % 6]!));
    const centres = [[x, y] as const];
    if (sample.mark === 'unexplored') inkMist(pen, { area: hex, edge: [], centres }, theme, NEAR);
    else if (sample.mark === 'unrevealed') inkVeil(pen, { area: hex, edge, centres }, box, theme, NEAR);
    else if (sample.mark === 'party') drawParty(pen, theme, x, y, 0.3);
    else pen.stamp(badgeStamp(sample.mark, 0.42, theme), x, y);
    if (sample.mark === 'kept') pen.stamp(ringStamp(0.3, theme), x, y);
  }
  pen.stroke(hex, { colour: theme.coloured ? '#4a402e90' : theme.ink, width: theme.coloured ? 0.02 : 0.012 });
}
