import type { Group } from '../rules/groups.ts';

/** A period below 0 goes anticlockwise. */
export function orbit(x: number, y: number, period: number): Group {
  return { motion: 'orbit', period: Math.abs(period), x, y, clockwise: period > 0 };
}

export function swing(x: number, y: number, angle: number, period: number): Group {
  return { motion: 'swing', period, x, y, angle };
}

export function slide(dx: number, dy: number, period: number): Group {
  return { motion: 'slide', period, dx, dy };
}
