// The names of seas, ranges, lakes and rivers, each on a hex of its own.
import {
  centreOf,
  disc,
  hexAt,
  hexesBeside,
  type Point,
  sideKey,
  trueDistance,
} from '../../../kits/hex/index.ts';
import type { Extract } from '../atlas/extract.ts';
import type { Entry } from '../atlas/piece.ts';
import { type Frame, projectionOf } from '../globe.ts';
import type { GroundPlan } from '../ground.ts';
import { isAway, regionOf } from './region.ts';
import type { Shores } from './shores.ts';
import { tracerOf } from './trace.ts';

/** A name, the hexes that it may stand on, and the best place for it. */
type Label = { readonly name: string; readonly hexes: readonly number[]; readonly best: Point };

/** What is smaller on the map goes unnamed. A river is counted in hexsides, and the rest in hexes. */
const FEWEST = { region: 7, lake: 6, river: 22 };
/** Half a name's width, for each letter, in hexes. */
const HALF_A_LETTER = 0.125;

/** `lakes` are those that the holders of `shores` count, and `towns` the hexes that have one. */
export function labelsOf(
  frame: Frame,
  shores: Shores,
  extract: Extract,
  { lakes, rivers }: Readonly<Record<'lakes' | 'rivers', readonly Entry[]>>,
  towns: ReadonlyMap<number, unknown>,
): Map<number, string> {
  const { ground } = shores;
  const { layout } = ground;
  const labels = new Map<number, string>();
  for (const { name, hexes, best } of [
    ...extract.list('regions', 0).flatMap((region) => regionLabel(frame, shores, region) ?? []),
    ...lakeLabels(shores, lakes),
    ...riverLabels(frame, ground, rivers),
  ]) {
    const gap = (index: number): number => trueDistance(best, centreOf(layout, ground.hexes[index]!));
    const drawback = (index: number): number => {
      const here = centreOf(layout, ground.hexes[index]!);
      const half = HALF_A_LETTER * name.length;
      let sum = gap(index) / 1.5;
      for (const hex of disc(layout, ground.hexes[index]!, Math.ceil(half) + 1)) {
        const [other, { x, y }] = [ground.indexOf(hex), centreOf(layout, hex)];
        const isUnder = Math.abs(x - here.x) < half + 0.6 && Math.abs(y - here.y) < 0.9;
        if (labels.has(other)) sum += other === index ? Infinity : 8;
        else if (towns.has(other)) sum += other === index ? Infinity : isUnder ? 3 : 0.3;
        else if (other < 0) sum += 0.5;
        else if (isUnder && ground.isWater(other) !== ground.isWater(index)) sum += 1;
      }
      return sum;
    };
    const nearest = hexes
      .map((index) => ({ index, gap: gap(index) }))
      .toSorted((a, b) => a.gap - b.gap)
      .slice(0, 30);
    const [chosen] = nearest
      .map(({ index }) => ({ index, drawback: drawback(index) }))
      .toSorted((a, b) => a.drawback - b.drawback);
    if (chosen && chosen.drawback < Infinity) labels.set(chosen.index, name);
  }
  return labels;
}

const SUITS: Readonly<Record<string, readonly string[]>> = {
  sea: ['sea'],
  range: ['hills', 'mountain'],
  desert: ['desert', 'plain'],
  island: ['plain', 'hills', 'mountain', 'desert', 'ice'],
};

/** The atlas knows only a box, so the name keeps to suitable ground in the middle of it. */
function regionLabel(
  frame: Frame,
  { ground, places }: Shores,
  { name, kind, paths }: Entry,
): Label | undefined {
  const { toPlane } = projectionOf(frame.geography);
  const [[west, south] = [0, 0], corner] = paths[0]!;
  if (!corner) {
    const best = toPlane([west, south]);
    const index = ground.indexOf(hexAt(ground.layout, best));
    return frame.geography.km <= 25 && ground.isLand(index) ? { name, hexes: [index], best } : undefined;
  }
  const [east, north] = corner;
  const [longitude, latitude] = paths[1]?.[0] ?? [(west + east) / 2, (south + north) / 2];
  const share = paths[1] ? 0.25 : kind === 'sea' ? 0.36 : 0.45;
  const [across, down] = [share * (east - west), share * (north - south)];
  const region = regionOf(frame, 0);
  if (
    latitude - down > region.north ||
    isAway(region, [
      [longitude - across, latitude + down],
      [longitude + across, latitude - down],
    ])
  )
    return undefined;
  const hexes: number[] = [];
  for (let index = 0; index < places.length; index++) {
    const place = places[index];
    if (!place || Math.abs(place[1] - latitude) > down) continue;
    const x = (((place[0] - longitude + 900) % 360) - 180) / across;
    const y = (place[1] - latitude) / down;
    if (x * x + y * y < 1 && SUITS[kind]!.includes(ground.terrain[index]!)) hexes.push(index);
  }
  // A name must be about as long as what it names, and says nothing of a map that lies deep within it.
  if (hexes.length < Math.max(FEWEST.region, kind === 'island' ? 40 : 0, places.length / 1200))
    return undefined;
  if (kind !== 'sea' && (north - south) * 111 > 400 * frame.geography.km) return undefined;
  return { name, hexes, best: middleOf(ground, hexes) };
}

function lakeLabels({ ground, holders }: Shores, lakes: readonly Entry[]): Label[] {
  const byName = new Map<string, number[]>();
  for (const [index, terrain] of ground.terrain.entries()) {
    const name = terrain === 'lake' && lakes[holders[index]!]?.name;
    if (name && !byName.get(name)?.push(index)) byName.set(name, [index]);
  }
  return [...byName].flatMap(([name, hexes]) =>
    hexes.length < FEWEST.lake ? [] : { name, hexes, best: middleOf(ground, hexes) },
  );
}

function riverLabels(frame: Frame, ground: GroundPlan, rivers: readonly Entry[]): Label[] {
  const [trace, region] = [tracerOf(frame), regionOf(frame, 0)];
  const drawn = new Set(ground.rivers.map(sideKey));
  const banks = new Map<string, number[]>();
  for (const { name, paths, upTo } of rivers) {
    if (!name || upTo < 2.2 * frame.geography.km || isAway(region, paths[0]!)) continue;
    if (!banks.has(name)) banks.set(name, []);
    const sides = new Map(
      trace(paths[0]!).flatMap((pass) => (pass && drawn.has(pass.key) ? [[pass.key, pass.side]] : [])),
    );
    for (const side of sides.values())
      banks.get(name)!.push(...hexesBeside(ground.layout, side).map((hex) => ground.indexOf(hex)));
  }
  return [...banks].flatMap(([name, hexes]) =>
    hexes.length < 2 * FEWEST.river
      ? []
      : { name: asRiver(name), hexes: [...new Set(hexes)], best: middleOf(ground, hexes) },
  );
}

/** Many a river has the name of a town or a province. */
function asRiver(name: string): string {
  return /^(?:R\.|R[ií]o|Oued|Bahr|Shatt) |(?:River|Canal|Channel|Branch|Fork|Delta|älv)\b/.test(name)
    ? name
    : `R. ${name}`;
}

function middleOf({ layout, hexes }: GroundPlan, indices: readonly number[]): Point {
  const centres = indices.map((index) => centreOf(layout, hexes[index]!));
  const mean = (axis: 'x' | 'y'): number =>
    centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
  return { x: mean('x'), y: mean('y') };
}
