// Cuts the world into the pieces of one level.
import { grouped } from '../../src/core/lists.ts';
import {
  cornerOfPiece,
  countOf,
  type Level,
  nameOfPiece,
  pieceAt,
} from '../../src/maps/geography/atlas/levels.ts';
import {
  COVER_PARTS,
  type Entry,
  type Grid,
  type ListName,
  RELIEF_STEPS,
} from '../../src/maps/geography/atlas/piece.ts';
import type { Cover } from './cover.ts';
import type { Parts } from './encode.ts';
import type { Raster } from './raster.ts';
import { type Box, boxRound, clipped, meet, simplified } from './shapes.ts';

export type World = Readonly<Record<ListName, readonly Entry[]>> & {
  readonly relief: Raster;
  readonly cover: Cover;
};

/** `from` is the smallest hex that the level serves, and `toleranceKm` how far a line may be moved. */
export function piecesOf(world: World, level: Level, from: number, toleranceKm: number): Map<string, Parts> {
  const shown = (entries: readonly Entry[]): Entry[] =>
    entries
      .filter(({ upTo }) => upTo >= from)
      .map((entry) => ({ ...entry, upTo: entry.upTo > 1.05 * level.upTo ? 1e4 : entry.upTo }));
  const whole = (entries: readonly Entry[], km: (entry: Entry) => number): { entry: Entry; box: Box }[] =>
    shown(entries).map((entry, at) => ({
      entry: { ...entry, id: at + 1, paths: entry.paths.map((path) => simplified(path, km(entry))) },
      box: boxRound(entry.paths.flat()),
    }));
  const lakes = whole(world.lakes, () => toleranceKm);
  // A stream goes from cell to cell, and its steps are not worth keeping.
  const rivers = whole(world.rivers, ({ kind }) => Math.max(1.3 * toleranceKm, kind === 'stream' ? 1.7 : 0));
  const regions = whole(world.regions, () => 0);
  const towns = grouped(shown(world.towns), ({ paths }) => pieceAt(level, ...paths[0]![0]!));
  const rings = world.countries.map(({ paths }) => paths.map((ring) => ({ ring, box: boxRound(ring) })));
  const relief =
    world.relief.perDegree === level.relief ? world.relief : world.relief.resampled(level.relief);
  const [forest, marsh, desert, ice] = (['forest', 'marsh', 'desert', 'ice'] as const).map((name) =>
    world.cover[name].resampled(level.cover),
  );

  const pieces = new Map<string, Parts>();
  for (let piece = 0; piece < countOf(level); piece++) {
    const [west, north] = cornerOfPiece(level, piece);
    const turned = (turn: number): Box => [
      west + turn,
      north - level.height,
      west + level.width + turn,
      north,
    ];
    const TURNS = [0, 360, -360];
    const countries = world.countries.flatMap((country, at) => {
      const paths = rings[at]!.flatMap(({ ring, box }) =>
        TURNS.filter((turn) => meet(box, turned(turn))).map((turn) =>
          clipped(ring, turned(turn)).map(([x, y]) => [x - turn, y] as const),
        ),
      ).filter((ring) => ring.length > 0);
      return paths.length > 0 ? [{ ...country, paths }] : [];
    });
    const here = (all: typeof lakes): Entry[] =>
      all
        .filter(({ box }) => TURNS.some((turn) => meet(box, turned(turn))))
        // What lies in one piece alone needs no id.
        .map(({ entry, box }) =>
          pieceAt(level, box[0] - 0.01, box[1] - 0.01) === pieceAt(level, box[2] + 0.01, box[3] + 0.01) &&
          box[2] - box[0] < level.width
            ? { ...entry, id: 0 }
            : entry,
        );
    if (countries.length === 0 && !towns.has(piece)) continue;
    const share = (raster: Raster): Grid =>
      gridOf(raster, turned(0), (value) => Math.round(value * COVER_PARTS));
    pieces.set(nameOfPiece(level, piece), {
      lists: {
        countries,
        lakes: here(lakes),
        rivers: inStrips(here(rivers)),
        towns: inStrips(towns.get(piece) ?? []),
        regions: here(regions),
      },
      grids: {
        relief: gridOf(relief, turned(0), stepOfRelief),
        forest: share(forest!),
        marsh: share(marsh!),
        desert: share(desert!),
        ice: share(ice!),
      },
    });
  }
  return pieces;
}

/** So that each is a short step from the last. */
function inStrips(entries: readonly Entry[]): Entry[] {
  const rank = ({ paths }: Entry): number => 1000 * Math.floor(3 * paths[0]![0]![1]) + paths[0]![0]![0];
  return entries.toSorted((a, b) => rank(a) - rank(b));
}

function stepOfRelief(metres: number): number {
  return RELIEF_STEPS.findLastIndex(
    (step, at) => at === 0 || metres >= Math.sqrt(step * RELIEF_STEPS[at - 1]!),
  );
}

/** Water near a shore takes the shore's value, so that a hex on the coast is not judged by the sea. */
function gridOf(raster: Raster, [west, south, east, north]: Box, stepOf: (value: number) => number): Grid {
  const [left, top, columns, rows] = [west + 180, 90 - north, east - west, north - south].map((degrees) =>
    Math.round(degrees * raster.perDegree),
  );
  const cells = new Uint8Array(columns! * rows!);
  for (let at = 0; at < cells.length; at++) {
    const x = left! + (at % columns!);
    const y = top! + Math.floor(at / columns!);
    let value = raster.values[raster.cell(x, y)]!;
    if (Number.isNaN(value)) value = raster.meanOver(x - 2, y - 2, 5);
    cells[at] = Number.isNaN(value) ? 0 : stepOf(value);
  }
  return { columns: columns!, cells };
}
