// What the designer draws over the field. `pixel` is one, in field units. Two tones stand out from any background.
import { disc, type Pen, ring } from '../../../../ui/canvas/pen.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { groupPoseAt, posed, TICKS_PER_SECOND } from '../../rules/groups.ts';
import type { FieldObject } from '../../rules/objects.ts';
import { outline, PAIR_COLOURS } from '../paint/objects.ts';
import type { Plan } from './draft/draft.ts';
import { handleOf, homeOf, membersOf } from './draft/motion.ts';
import { distance, type Path } from './draft/paths.ts';

export const INKS = { selected: '#ffe873', faulty: '#ff5a52', pointer: '#7fe3ff', faint: '#ffffff59' };
const DARK = '#140c30';
const TRACK_STEPS = 96;

export function markObjects(pen: Pen, objects: readonly FieldObject[], colour: string, pixel: number): void {
  for (const object of objects) outline(pen, object, 4 * pixel, DARK);
  for (const object of objects) outline(pen, object, 2 * pixel, colour);
}

export function markPoint(pen: Pen, { x, y }: Point, pixel: number): void {
  ring(pen, x, y, 9 * pixel, 5 * pixel, DARK);
  ring(pen, x, y, 9 * pixel, 2.5 * pixel, INKS.pointer);
}

export function dashed(pen: Pen, points: readonly Point[], colour: string, pixel: number): void {
  pen.setLineDash([5 * pixel, 6 * pixel]);
  Object.assign(pen, { strokeStyle: colour, lineWidth: 1.5 * pixel });
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.stroke();
  pen.setLineDash([]);
}

export function markPath(pen: Pen, path: Path, pixel: number): void {
  const steps = Math.ceil(path.length / 8) || 1;
  dashed(
    pen,
    Array.from({ length: steps + 1 }, (_, step) => path.at(step / steps)),
    INKS.pointer,
    pixel,
  );
}

/** A thread from each portal to its partner. */
export function markPairs(pen: Pen, { objects }: Plan, pixel: number): void {
  for (const [pair, colour] of PAIR_COLOURS.entries()) {
    const portals = [...objects.values()].filter((object) => 'pair' in object && object.pair === pair);
    dashed(pen, portals, `${colour}99`, pixel);
  }
}

/** The way that a group's middle slides, or that its farthest member turns. */
export function markTrack(pen: Pen, plan: Plan, number: number, colour: string, pixel: number): void {
  const group = plan.groups.get(number)!;
  const members = membersOf(plan, number).map((key) => plan.objects.get(key)!);
  if (members.length === 0) return;
  const from =
    group.motion === 'slide'
      ? homeOf(plan, number)
      : members.reduce((a, b) => (distance(group, b) > distance(group, a) ? b : a));
  // A swing or a slide covers all of its ground between a quarter and three quarters of its period.
  const share = group.motion === 'orbit' ? 1 : 0.5;
  const track = Array.from({ length: TRACK_STEPS + 1 }, (_, step) => {
    const ticks = (0.25 + (share * step) / TRACK_STEPS) * group.period * TICKS_PER_SECOND;
    return posed(from, groupPoseAt(group, ticks));
  });
  dashed(pen, group.motion === 'swing' ? [group, ...track, group] : track, colour, pixel);
  if (group.motion !== 'slide') disc(pen, group.x, group.y, 3 * pixel, colour);
}

export function markHandle(pen: Pen, plan: Plan, number: number, pixel: number): void {
  const { x, y } = handleOf(plan, number);
  disc(pen, x, y, 13 * pixel, DARK);
  disc(pen, x, y, 11 * pixel, INKS.selected);
  pen.fillStyle = DARK;
  pen.fillRect(x - 7 * pixel, y - pixel, 14 * pixel, 2 * pixel);
  pen.fillRect(x - pixel, y - 7 * pixel, 2 * pixel, 14 * pixel);
}
