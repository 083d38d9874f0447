import { seededRandom } from '../../../../core/random.ts';
import { disc, isDark, type Pen, slab } from '../../../../ui/canvas/pen.ts';
import { SAW } from '../../rules/flight.ts';
import { FIELD, type Grid } from '../../rules/grid.ts';
import type { Stamps } from './stamps.ts';

/** The light theme has the sky just after sunset. */
const SKIES = { dusk: ['#343a8c', '#7a55a8', '#f09a7e'], night: ['#0b1030', '#1d2158', '#463572'] };
export const SEAT_COLOURS = ['#ffd23e', '#ff5a5f'] as const;
const FAR = 4000;
const STARS = 520;

/** Paints the night as far as the canvas goes. */
export function paintSky(pen: Pen): void {
  const sky = pen.createLinearGradient(0, 0, 0, FIELD.height);
  SKIES[isDark(pen.canvas) ? 'night' : 'dusk'].forEach((tone, index) => sky.addColorStop(index / 2, tone));
  pen.fillStyle = sky;
  pen.fillRect(-FAR, -FAR, 2 * FAR, 2 * FAR);

  const below = seededRandom('stars');
  for (let star = 0; star < STARS; star++) {
    const [x, y] = [below(3600) - 1440, below(1200) - 300];
    disc(
      pen,
      x,
      y,
      1 + below(20) / 10,
      `rgb(255 250 230 / ${(25 + below(60)) * Math.min(1, 1.2 - y / 900)}%)`,
    );
  }
  const glow = pen.createRadialGradient(-230, 250, 80, -230, 250, 260);
  glow.addColorStop(0, 'rgb(255 244 200 / 30%)');
  glow.addColorStop(1, 'rgb(255 244 200 / 0%)');
  disc(pen, -230, 250, 260, glow);
  disc(pen, -230, 250, 90, '#fff4cf');
  disc(pen, -258, 222, 17, '#eddfb0');
  disc(pen, -200, 280, 23, '#eddfb0');
  disc(pen, -255, 292, 9, '#eddfb0');
  paintHills(pen, 955, 45, 610, '#33286b');
  paintHills(pen, 1030, 22, 430, '#191540');
}

function paintHills(pen: Pen, level: number, height: number, length: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(-FAR, FAR);
  for (let x = -FAR; x <= FAR; x += 20) {
    const turn = (2 * Math.PI * x) / length;
    pen.lineTo(x, level + height * (0.7 * Math.sin(turn) + 0.4 * Math.sin(turn * 0.43 + 2)));
  }
  pen.lineTo(FAR, FAR);
  pen.fill();
}

/** The walls, the ceiling, the chainsaw's rail, and each cannon's half. */
export function paintCourt(pen: Pen, { left, right }: Grid, cannons: number): void {
  const width = right - left;
  slab(pen, left, 0, width, FAR, 0, 'rgb(8 8 36 / 38%)');
  for (const seat of cannons > 1 ? [0, 1] : []) {
    const tint = pen.createLinearGradient(0, 0, 0, FIELD.height);
    tint.addColorStop(0, `${SEAT_COLOURS[seat]}12`);
    tint.addColorStop(1, `${SEAT_COLOURS[seat]}55`);
    slab(pen, left + (seat * width) / 2, 0, width / 2, FAR, 0, tint);
  }
  slab(pen, left, SAW.y - 4, width, 8, 0, 'rgb(10 8 30 / 55%)');
  slab(pen, left, SAW.y - 1, width, 2, 0, 'rgb(255 255 255 / 30%)');
  // Over the night a tint is muddy, so the wall of each half has its colour in full.
  [left - 4, right + 4].forEach((wall, seat) => {
    Object.assign(pen, { strokeStyle: cannons > 1 ? SEAT_COLOURS[seat] : '#c9a45c', lineWidth: 8 });
    pen.stroke(new Path2D(`M${wall} ${FAR}V-4H${left + width / 2}`));
  });
}

/** `tension` runs from 0 to 1, and reddens it. */
export function paintLine(stamps: Stamps, { left, right, line }: Grid, tension: number): void {
  const [width, side, cool] = [right - left, 4 + 2 * tension, 255 - 160 * tension];
  stamps.still(
    `line ${tension}`,
    { x: left + width / 2, y: line + 2 + side / 2, width, height: 8 },
    (pen) => {
      pen.fillStyle = `rgb(255 ${cool} ${cool} / ${60 + 40 * tension}%)`;
      for (let x = 10 - width / 2; x < width / 2; x += 20) pen.fillRect(x - side / 2, -side / 2, side, side);
    },
  );
}
