// What the sceneries share. All is in field units, so the court stands from 0 to 720, on ground at about 1080.
import { downwards, line, loop, placed, shape, sparkle } from '../../../../../ui/canvas/brush.ts';
import { disc, type Ink, type Pen } from '../../../../../ui/canvas/pen.ts';
import type { Extent, Point } from '../../../../../ui/viewport/camera.ts';

/** A pen, the part of the plane that it must cover, and whether it is night. */
export type Land = { readonly pen: Pen; readonly seen: Point & Extent; readonly night: boolean };
/** Each call gives another number from 0 to 1. */
export type Luck = () => number;
export type Skyline = (x: number) => number;

/** Something this far out of sight may still reach into it. */
const REACH = 260;

export function luckOf(seed: number): Luck {
  let state = Math.imul(seed + 7919, 0x9e3779b1);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x85ebca6b) + 0x6d2b79f5;
    return ((state ^ (state >>> 13)) >>> 0) / 2 ** 32;
  };
}

export function pick<T>(luck: Luck, choices: readonly T[]): T {
  return choices[Math.floor(luck() * choices.length)]!;
}

/** One about every so many units, and the same ones whatever is seen. */
export function scatter(
  { seen }: Land,
  seed: number,
  gap: number,
  paint: (x: number, luck: Luck) => void,
): void {
  for (let slot = Math.floor((seen.x - REACH) / gap); slot * gap < seen.x + seen.width + REACH; slot++) {
    const luck = luckOf(seed * 10_007 + slot);
    paint((slot + luck()) * gap, luck);
  }
}

export function wash({ pen, seen }: Land, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fillRect(seen.x - 2, seen.y - 2, seen.width + 4, seen.height + 4);
}

/** Dims all that has been painted. Lamps come after. */
export function nightfall(land: Land, tone: string): void {
  if (!land.night) return;
  land.pen.globalCompositeOperation = 'multiply';
  wash(land, tone);
  land.pen.globalCompositeOperation = 'source-over';
}

export function rolling(level: number, height: number, length: number, phase: number): Skyline {
  return (x) =>
    level + height * (0.7 * Math.sin(x / length + phase) + 0.3 * Math.sin((2.3 * x) / length + 2 * phase));
}

/** Fills all that lies below a skyline, and catches the light along its top. */
export function ground({ pen, seen }: Land, skyline: Skyline, ink: Ink, rim?: string): void {
  let top = `M${seen.x - 20} ${skyline(seen.x - 20)}`;
  for (let x = seen.x; x < seen.x + seen.width + 40; x += 20) top += `L${x} ${skyline(x)}`;
  shape(pen, `${top}V${seen.y + seen.height + 2000}H${seen.x - 20}z`, ink);
  if (rim) line(pen, top, 4, rim);
}

export function cloud(pen: Pen, x: number, y: number, size: number, light: string, shade: string): void {
  placed(pen, x, y, size, 0, () => {
    const puffs =
      loop(-95, 8, 48, 26) +
      loop(-48, -18, 46) +
      loop(14, -36, 60) +
      loop(74, -8, 42) +
      loop(118, 12, 44, 22);
    shape(pen, `${puffs}M-95 0V34H118V0z`, downwards(pen, -50, 40, [light, light, shade]));
  });
}

export function starfield(land: Land, gap: number, foot: number): void {
  scatter(land, 1, gap, (x, luck) => {
    const [y, size] = [foot - luck() * (foot + 300), luck()];
    const tone = pick(luck, ['#ffffff', '#fff2c4', '#c9ddff']);
    land.pen.globalAlpha = Math.min(1, (foot - y) / 300) * (0.4 + 0.6 * luck());
    if (size < 0.94) disc(land.pen, x, y, 0.9 + 1.7 * size, tone);
    else sparkle(land.pen, x, y, 12 * (0.5 + luck()), tone);
  });
  land.pen.globalAlpha = 1;
}

export function mountains(
  land: Land,
  seed: number,
  foot: number,
  light: string,
  shade: string,
  snow?: string,
): void {
  const { pen } = land;
  scatter(land, seed, 270, (x, luck) =>
    placed(pen, x, foot, 0.65 + 0.55 * luck(), 0, () => {
      shape(pen, 'M-300 60L-120-130-85-120 0-250 70-165 100-170 300 60z', light);
      shape(pen, 'M0-250 70-165 100-170 300 60H50L-10-60 22-130z', shade);
      if (snow) shape(pen, 'M0-250L-52-170-22-184-6-156 16-186 42-160 62-175z', snow);
    }),
  );
}

export function tuft(pen: Pen, x: number, y: number, size: number, ink: string): void {
  placed(pen, x, y, size, 0, () =>
    shape(pen, 'M-9 0Q-12-16-22-27Q-8-20-3-7Q-4-26 1-40Q6-22 4-7Q10-22 21-28Q12-14 10 0z', ink),
  );
}

/** A mass of leaves about a point, from its shade to its light. */
export function foliage(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  tones: readonly string[],
  luck: Luck,
): void {
  tones.forEach((tone, layer) => {
    const [reach, lift] = [radius * (0.72 - 0.17 * layer), radius * 0.15 * layer];
    let puffs = loop(x - lift, y - lift, reach);
    for (let puff = 0; puff < 9; puff++) {
      const turn = 0.7 * puff + luck() * 0.5;
      puffs += loop(
        x - lift + reach * Math.cos(turn),
        y - lift + 0.8 * reach * Math.sin(turn),
        radius * (0.3 - 0.05 * layer + 0.1 * luck()),
      );
    }
    shape(pen, puffs, tone);
  });
}

export function tree(
  pen: Pen,
  x: number,
  y: number,
  size: number,
  tones: readonly string[],
  luck: Luck,
): void {
  placed(pen, x, y, size, 0, () => {
    shape(pen, loop(8, 0, 58, 9), '#0000002a');
    shape(pen, 'M-15 2Q-6-20-7-90H8Q6-20 17 2z', '#6b4226');
    shape(pen, 'M3 2Q3-30 2-90H8Q6-20 17 2z', '#4e2e1b');
    foliage(pen, 0, -116, 68, tones, luck);
  });
}
