import { easeOut } from '../../../../ui/canvas/effects.ts';
import { disc, type Pen, ring, slab } from '../../../../ui/canvas/pen.ts';
import { type Load, ROCKET } from '../../rules/bubbles.ts';
import { CANNON_Y, SAW } from '../../rules/flight.ts';
import { FIELD } from '../../rules/grid.ts';
import type { Cannon } from '../../rules/scene.ts';
import type { Stamps } from './stamps.ts';

export const BARREL = 92;
/** Where the next bubble waits, from the cannon, and how large it is there. */
const CUP = { x: 88, y: 26, size: 0.6 };
const DARK = '#15122f';
const TEETH = 12;

/** `recoil` runs from 1, at the shot, to 0, and `reloaded` from 0 to 1. */
export type Stance = { x: number; aim: number; colour: string; recoil: number; reloaded: number };

export function paintCannon(
  pen: Pen,
  stamps: Stamps,
  { loaded, next, nextUnknown }: Cannon,
  stance: Stance,
): void {
  const { x, aim, colour, recoil, reloaded } = stance;
  // The cup is on the outer side, so that two cannons mirror each other.
  const cupX = x + (x > FIELD.width / 2 ? CUP.x : -CUP.x);
  stamps.still(`carriage ${x}`, { x, y: CANNON_Y + 45, width: 2 * CUP.x + 64, height: 48 }, (small) => {
    slab(small, Math.min(0, cupX - x) - 30, -3, CUP.x + 60, 26, 10, DARK);
    slab(small, -58, -23, 116, 46, 18, DARK);
    slab(small, -52, -17, 104, 36, 14, colour);
  });

  pen.save();
  pen.translate(x, CANNON_Y);
  pen.rotate(((900 - aim) * Math.PI) / 1800);
  const [length, half] = [BARREL - 26 * recoil, 25 + 6 * recoil];
  slab(pen, -half - 3, -length, 2 * half + 6, length, 8, DARK);
  slab(pen, -half, -length + 3, 2 * half, length, 6, '#69739f');
  slab(pen, -half + 7, -length + 6, 9, length, 4, '#aab4dd');
  slab(pen, -half - 8, -length - 4, 2 * half + 16, 22, 9, DARK);
  slab(pen, -half - 5, -length - 1, 2 * half + 10, 16, 7, colour);
  if (recoil > 0.5) disc(pen, 0, -length - 22, 44 * (recoil - 0.4), 'rgb(255 245 200 / 75%)');
  pen.restore();
  stamps.still(`breech ${x}`, { x, y: CANNON_Y, width: 88, height: 88 }, (small) => {
    disc(small, 0, 0, 43, DARK);
    ring(small, 0, 0, 36, 7, colour);
  });

  // What was next rolls from the cup into the breech, and a new one swells in its place.
  const rolled = easeOut(reloaded);
  if (!nextUnknown) stamps.put(next, cupX, CANNON_Y + CUP.y, CUP.size * rolled);
  const [across, down] = [cupX + (x - cupX) * rolled, CANNON_Y + CUP.y * (1 - rolled)];
  paintLoad(
    pen,
    stamps,
    loaded,
    { x: across, y: down, heading: (aim * Math.PI) / 1800 },
    CUP.size + (1 - CUP.size) * rolled,
  );
}

/** A rocket points where it is going. `heading` is in radians, anticlockwise from the right. */
export function paintLoad(
  pen: Pen,
  stamps: Stamps,
  load: Load,
  { x, y, heading }: { x: number; y: number; heading: number },
  size = 1,
): void {
  if (load !== ROCKET) return stamps.put(load, x, y, size);
  pen.save();
  pen.translate(x, y);
  pen.rotate(Math.PI / 2 - heading);
  stamps.put(load, 0, 0, size, false);
  pen.restore();
}

export function paintChainsaw(pen: Pen, x: number, turn: number): void {
  pen.beginPath();
  for (let tooth = 0; tooth < TEETH; tooth++) {
    const angle = turn + (2 * Math.PI * tooth) / TEETH;
    for (const radius of [SAW.radius - 8, SAW.radius + 1])
      pen.lineTo(x + radius * Math.cos(angle), SAW.y + radius * Math.sin(angle));
  }
  pen.closePath();
  Object.assign(pen, { fillStyle: '#e3e9f5', strokeStyle: DARK, lineWidth: 2 });
  pen.fill();
  pen.stroke();
  disc(pen, x, SAW.y, 16, '#8f9ab5');
  disc(pen, x, SAW.y, 11, '#e0332b');
  disc(pen, x, SAW.y, 4, DARK);
}
