// Forest, desert and ice by their colours in Blue Marble, and marsh where the ground is flat, wet and empty.
// Each is a share of a cell from 0 to 1, and NaN at sea.
import { clamp } from '../../src/core/maths.ts';
import type { Entry } from '../../src/maps/geography/atlas/piece.ts';
import { Raster } from './raster.ts';
import { metresOf } from './relief.ts';
import type { Sources } from './sources.ts';

const CELLS_A_DEGREE = 7.5;

export type Cover = Readonly<Record<'forest' | 'marsh' | 'desert' | 'ice' | 'wet', Raster>>;
type Ground = {
  readonly greys: Raster;
  readonly land: Raster;
  /** 1 in lakes and along great rivers. */
  readonly waters: Raster;
  readonly towns: readonly Entry[];
};

/** 0 at `from` and 1 at `to`, whichever is the greater. */
const ramp = (value: number, from: number, to: number): number => clamp((value - from) / (to - from), 0, 1);

export async function coverOf(sources: Sources, ground: Ground): Promise<Cover> {
  const pixels = await sources.picture('bluemarble/bluemarble.jpg');
  const grid = (): Raster => new Raster(CELLS_A_DEGREE);
  const cover = { forest: grid(), marsh: grid(), desert: grid(), ice: grid(), wet: grid() };
  const land = grid();
  for (let cell = 0; cell < ground.land.values.length; cell++)
    if (ground.land.values[cell])
      land.values[land.cell((cell % ground.land.columns) >> 2, (cell / ground.land.columns) >> 2)]! += 1 / 16;
  const greys = ground.greys.resampled(CELLS_A_DEGREE);
  const waters = ground.waters.resampled(CELLS_A_DEGREE);
  const towns = grid();
  for (const { paths } of ground.towns) towns.values[towns.cellAt(paths[0]![0]!)] = 1;

  for (let cell = 0; cell < land.values.length; cell++) {
    const [red = 0, green = 0, blue = 0] =
      land.values[cell]! > 0.3 ? pixels.subarray(4 * cell, 4 * cell + 3) : [];
    // Water is black or blue, and darkens the shore beside it.
    const isWater = red < 120 && (land.values[cell]! > 0.7 ? blue > Math.max(green, 24) : blue > green - 10);
    if (isWater || waters.values[cell]! > 0.6) {
      for (const each of Object.values(cover)) each.values[cell] = Number.NaN;
      continue;
    }
    const [x, y] = [cell % land.columns, Math.floor(cell / land.columns)];
    const latitude = Math.abs(land.placeOf(cell)[1]);
    const settled = towns.meanOver(x - 3, y - 3, 7);
    // Salt is as white as ice, but lies below the snow.
    const isCold = metresOf(greys.values[cell]!) >= 4300 - 165 * Math.max(0, latitude - 22);
    const ice = isCold ? ramp(blue, 165, 215) * ramp(red - blue, 25, 12) : 0;
    // Tundra is as dark as forest, but brown.
    const tundra = Math.max(
      ramp(latitude, 54, 60) * ramp(green / (red + 1), 1.35, 1.1),
      ramp(latitude, 67, 71),
    );
    // Farmland after the harvest is as pale as sand. Australia's deserts are dark, but red.
    const pale = ramp(red - 40 * ramp(settled, 0.03, 0.2), 130, 165);
    const rusty = ramp(red / (green + 1), 1.22, 1.38) * ramp(red, 90, 115) * ramp(settled, 0.1, 0.02);
    const wet = ramp(red, 150, 90) * ramp(red / (green + 1), 1.35, 1.15);
    cover.ice.values[cell] = ice;
    cover.forest.values[cell] = ramp(red + green / 2 + blue, 124, 55) * (1 - tundra);
    cover.desert.values[cell] = Math.max(pale, rusty) * (1 - ice) * ramp(latitude, 56, 50);
    cover.wet.values[cell] = wet;

    const around = [-1, 0, 1].flatMap((dy) =>
      [-1, 0, 1].map((dx) => metresOf(greys.values[greys.cell(x + dx, y + dy)]!)),
    );
    const flat = ramp(Math.max(...around) - Math.min(...around), 22, 8);
    const byWater = ramp(waters.meanOver(x - 1, y - 1, 3), 0, 0.06);
    const low = ramp(around[4]!, 16, 5);
    // Where it is cold, little water dries away.
    const cold = ramp(latitude, 48, 54) * ramp(around[4]!, 220, 160);
    cover.marsh.values[cell] =
      flat * wet * Math.max(0.75 * byWater, 0.85 * low, 0.5 * cold) * ramp(settled, 0.3, 0.05);
  }
  return cover;
}
