import { clamp } from '../../../../core/maths.ts';
import { shape } from '../../../../ui/canvas/brush.ts';
import { easeOut } from '../../../../ui/canvas/easing.ts';
import { GLOW } from '../../../../ui/canvas/particles.ts';
import type { Picture, Surface } from '../../../../ui/canvas/picture.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { PARCEL_TICKS } from '../../rules/parcels.ts';
import { DIAMETER, type Grid, RADIUS } from '../../rules/grid.ts';
import type { Parcel } from '../../rules/scene.ts';
import { BUBBLE } from '../paint/bubbles.ts';
import { DANGER } from '../paint/court.ts';

/** Where the rival's bubbles wait, under the lanes that they will rise in. */
export const PARCELS_Y = 810;
/** In ticks of a parcel's warning: it is first seen to fall on the rival's board, and then to fly across. */
const CROSSING = { from: 30, ticks: 34 };
const WAITING_SIZE = 0.72;

const ARROW: Picture = {
  key: 'arrow',
  width: 44,
  height: 40,
  paint: (pen) => shape(pen, 'M0-16L18 4H8V16H-8V4H-18z', DANGER, 3, '#fff'),
};

/** They fly from a point of the rival's board, given in this one's units. All follows from the scene, so replays have it too. */
export function paintParcels(
  on: Surface,
  grid: Grid,
  parcels: readonly Parcel[],
  ticks: number,
  from: Point,
): void {
  const queued = new Map<number, number>();
  for (const { bubble, lane, at } of parcels) {
    const behind = queued.get(lane) ?? 0;
    queued.set(lane, behind + 1);
    const to = { x: grid.left + RADIUS + lane * DIAMETER, y: PARCELS_Y + 22 * behind };
    if (behind === 0) on.put(ARROW, to.x, to.y - 46);
    const age = ticks - (at - PARCEL_TICKS.warning);
    const share = motionWanted() ? clamp((age - CROSSING.from) / CROSSING.ticks, 0, 1) : 1;
    if (share === 0) continue;
    const far = easeOut(share);
    const [x, y] = [from.x + (to.x - from.x) * far, from.y + (to.y - from.y) * far - 700 * far * (1 - far)];
    on.put(GLOW(DANGER), x, y);
    on.put(BUBBLE(bubble), x, y, { size: WAITING_SIZE });
  }
}
