// The small marks that say something about a hex, and are no part of its landscape.
import { PenPath, type MapPen, type Stamp } from '../pen.ts';
import type { Theme } from './theme.ts';

type Badge = 'note' | 'secret-note' | 'kept';

const WHITE = '#ffffff';

const stamps = new Map<string, Stamp>();

function kept(key: string, make: () => Stamp): Stamp {
  if (!stamps.has(key)) stamps.set(key, make());
  return stamps.get(key)!;
}

/** A note is a written page, which is dark if it is secret. A keyhole says that something here is the referee's alone. */
export function badgeStamp(badge: Badge, size: number, theme: Theme): Stamp {
  return kept(`${theme.style} ${badge} ${size}`, () => {
    const path = (...points: number[]): PenPath => new PenPath().through(points.map((each) => each * size));
    const halo = { colour: WHITE, width: 0.2 * size };
    if (badge === 'kept') {
      return [
        {
          path: new PenPath().circle(0, 0, size / 2),
          fill: theme.secret,
          ink: { ...halo, width: 0.1 * size },
        },
        { path: new PenPath().circle(0, -0.1 * size, 0.15 * size), fill: WHITE },
        { path: path(0, -0.15, 0.13, 0.28, -0.13, 0.28).close(), fill: WHITE },
      ];
    }
    const page = path(-0.38, -0.48, 0.12, -0.48, 0.38, -0.22, 0.38, 0.48, -0.38, 0.48).close();
    const writing = new PenPath();
    for (const down of [-0.16, 0.05, 0.26])
      writing.through([-0.2, down, down < 0 ? 0.04 : 0.2, down].map((each) => each * size));
    const isOpen = badge === 'note';
    const ink = { colour: theme.ink, width: 0.07 * size };
    return [
      { path: page, ink: halo },
      { path: page, fill: isOpen ? (theme.coloured ? '#ffe98f' : WHITE) : theme.secret, ink },
      { path: writing, ink: isOpen ? ink : { ...ink, colour: WHITE } },
    ];
  });
}

/** A broken ring round a thing of this radius that is the referee's alone. */
export function ringStamp(radius: number, theme: Theme): Stamp {
  return kept(`${theme.style} ring ${radius}`, () => {
    const reach = Math.min(0.58, 1.12 * radius + 0.04);
    const count = Math.round(36 * reach) + 2;
    const at = (step: number): [number, number] => {
      const angle = (2 * Math.PI * step) / count;
      return [reach * Math.cos(angle), reach * Math.sin(angle)];
    };
    const path = new PenPath();
    for (let dash = 0; dash < count; dash++) path.move(...at(dash)).line(...at(dash + 0.5));
    return [
      { path, ink: { colour: WHITE, width: 0.06 } },
      { path, ink: { colour: theme.secret, width: 0.03 } },
    ];
  });
}

/** A pennant on a disc. From afar it is too large for a stamp. */
export function drawParty(pen: MapPen, { accent, ink }: Theme, x: number, y: number, radius: number): void {
  const path = (...points: number[]): PenPath =>
    new PenPath().through(points.map((each, index) => (index % 2 ? y : x) + each * radius));
  for (const [share, colour] of [
    [1.22, ink],
    [1.15, WHITE],
    [1, accent],
  ] as const)
    pen.fill(new PenPath().circle(x, y, share * radius), colour);
  pen.fill(path(-0.3, -0.62, 0.66, -0.24, -0.3, 0.14).close(), WHITE);
  pen.stroke(path(-0.32, -0.6, -0.32, 0.62), { colour: WHITE, width: 0.15 * radius });
}

/** Curls of cloud, for a hex that the players have not explored. */
export function cloudStamp(variety: number, theme: Theme): Stamp {
  return kept(`${theme.style} cloud ${variety}`, () => {
    const [turn, down] = [variety % 2 ? -1 : 1, 0.04 * variety];
    const at = (across: number, up: number): [number, number] => [turn * across, down - up];
    const path = new PenPath()
      .move(...at(-0.2, -0.06))
      .curve(...at(-0.36, -0.04), ...at(-0.27, 0.05))
      .curve(...at(-0.22, 0.1), ...at(-0.16, 0.07))
      .curve(...at(-0.14, 0.22), ...at(-0.01, 0.2))
      .curve(...at(0.08, 0.19), ...at(0.1, 0.1))
      .curve(...at(0.22, 0.14), ...at(0.24, 0.03))
      .curve(...at(0.36, -0.04), ...at(0.22, -0.06))
      .close();
    return [
      theme.coloured ? { path, fill: '#ffffff60' } : { path, ink: { colour: theme.ink, width: 0.011 } },
    ];
  });
}

/** A shut eye, for an unrevealed hex where there is no colour to veil it. */
export function shutEyeStamp({ style, ink }: Theme): Stamp {
  return kept(`${style} eye`, () => {
    const path = new PenPath().move(-0.11, 0.33).curve(0, 0.43, 0.11, 0.33);
    for (const lash of [-1, 0, 1])
      path.move(0.06 * lash, 0.38 - 0.015 * Math.abs(lash)).line(0.09 * lash, 0.44 - 0.025 * Math.abs(lash));
    return [
      { path, ink: { colour: WHITE, width: 0.09 } },
      { path, ink: { colour: ink, width: 0.02 } },
    ];
  });
}
