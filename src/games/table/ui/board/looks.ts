// What a piece looks like, apart from where it is.
import type { CounterFace } from '../../../../maps/counters/portable/face.ts';
import { isUnknown, type Piece } from '../../rules/scene.ts';
import { type Kind, type Marker, type Side, type Size } from '../../rules/table.ts';

export type Look = {
  /** Looks with one key are painted alike. The label and the trail are painted apart from the rest. */
  readonly key: string;
  readonly face: CounterFace;
  readonly width: number;
  readonly height: number;
  readonly angle: number;
  readonly markers: readonly CounterFace[];
  /** Shown to whoever sees through it. */
  readonly cover: 'masked' | 'hidden' | undefined;
};

/** A piece with all that is needed to paint it. `colour` is its trail's. */
export type Shown = { readonly piece: Piece; readonly look: Look; readonly colour: string };

type Parts = { readonly markers: readonly Marker[]; readonly sides: readonly Side[] };

const NO_SIDE = '#6b5a48';
const keys = new WeakMap<CounterFace, string>();

function keyOf(face: CounterFace): string {
  return keys.get(face) ?? keys.set(face, JSON.stringify(face)).get(face)!;
}

export function lookOf(
  face: CounterFace,
  { width, height }: Size,
  { angle = 0, markers = [], cover }: Partial<Pick<Look, 'angle' | 'markers' | 'cover'>> = {},
): Look {
  const key = [keyOf(face), width, height, angle, cover, ...markers.map(keyOf)].join(' ');
  return { key, face, width, height, angle, markers, cover };
}

export function shownOf(piece: Piece, kind: Kind, { markers, sides }: Parts): Shown {
  const isSeenThrough = piece.cover !== undefined && piece.cover !== 'hand' && !isUnknown(piece);
  const look = lookOf(kind.faces[piece.face] ?? kind.faces[0]!, kind, {
    angle: piece.angle ?? 0,
    markers: piece.markers?.flatMap((worn) => markers.find(({ id }) => id === worn)?.face ?? []) ?? [],
    cover: isSeenThrough ? (piece.cover === 'hidden' ? 'hidden' : 'masked') : undefined,
  });
  const side = sides.find(({ id }) => id === kind.side) ?? sides[piece.keeper ?? -1];
  return { piece, look, colour: side?.colour ?? NO_SIDE };
}

/** A picture has no shape to go by, so anything large is taken for a card. */
export function isCard({ face, width, height }: Look): boolean {
  return face.shape === 'card' || Math.max(width, height) > 40;
}

/** The upright box round a piece that may have been turned. */
export function extentOf({ width, height, angle }: Look): Size {
  if (angle === 0) return { width, height };
  const [cos, sin] = [Math.abs(Math.cos(radians(angle))), Math.abs(Math.sin(radians(angle)))];
  return { width: width * cos + height * sin, height: width * sin + height * cos };
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}
