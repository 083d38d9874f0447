// The Earth is stored three times over, so that a map of any scale needs only a few pieces.
import { boxOf, type Point } from '../../../kits/hex/index.ts';
import { type Frame, type LonLat, projectionOf } from '../globe.ts';

export type Level = {
  readonly name: string;
  /** The largest hex that it serves, in km. */
  readonly upTo: number;
  /** Of one piece, in degrees. */
  readonly width: number;
  readonly height: number;
  /** Cells to a degree. */
  readonly relief: number;
  readonly cover: number;
  /** How far its coasts and rivers may be from the real ones. */
  readonly errorKm: number;
};

/** The finest first. */
export const LEVELS: readonly Level[] = [
  { name: 'fine', upTo: 10, width: 12, height: 12, relief: 30, cover: 7.5, errorKm: 1.5 },
  { name: 'middle', upTo: 50, width: 36, height: 36, relief: 10, cover: 7.5, errorKm: 2.5 },
  { name: 'coarse', upTo: Infinity, width: 180, height: 180, relief: 5, cover: 3, errorKm: 6 },
];

/** In hexes. What lies just off a map decides what happens at its edge. */
const MARGIN = 3;

const columnsOf = (level: Level): number => 360 / level.width;
export const countOf = (level: Level): number => (columnsOf(level) * 180) / level.height;

/** Pieces are numbered row by row from the north-west. */
export function pieceAt(level: Level, longitude: number, latitude: number): number {
  const row = Math.max(0, Math.min(Math.floor((90 - latitude) / level.height), 180 / level.height - 1));
  return row * columnsOf(level) + Math.floor(((longitude + 900) % 360) / level.width);
}

/** Its north-west corner. */
export function cornerOfPiece(level: Level, piece: number): LonLat {
  const columns = columnsOf(level);
  return [(piece % columns) * level.width - 180, 90 - Math.floor(piece / columns) * level.height];
}

export const nameOfPiece = (level: Level, piece: number): string => `${level.name}-${piece}`;

/** A piece that the map touches either meets its edge or lies within it. */
export function piecesUnder({ layout, bounds, geography }: Frame, level: Level): number[] {
  const { toEarth, toPlane } = projectionOf(geography);
  const box = boxOf(layout, bounds);
  const [left, top] = [box.x - MARGIN, box.y - MARGIN];
  const [right, bottom] = [box.x + box.width + MARGIN, box.y + box.height + MARGIN];
  const edge: Point[] = [];
  for (let x = left; x < right; x += 0.5) edge.push({ x, y: top }, { x, y: bottom });
  for (let y = top; y < bottom; y += 0.5) edge.push({ x: left, y }, { x: right, y });
  const pieces = new Set<number>();
  for (const place of edge.map(toEarth)) if (place) pieces.add(pieceAt(level, ...place));
  for (let piece = 0; piece < countOf(level); piece++) {
    const [west, north] = cornerOfPiece(level, piece);
    const { x, y } = toPlane([west + level.width / 2, north - level.height / 2]);
    if (x > left && x < right && y > top && y < bottom) pieces.add(piece);
  }
  return [...pieces].toSorted((a, b) => a - b);
}
