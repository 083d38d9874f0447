// A settlement is a plain mark, or in some styles a small picture of buildings.
import { clamp } from '../../../core/maths.ts';
import type { Settlement } from '../../document/fields.ts';
import { PenPath, type Stamp } from '../pen.ts';
import { SETTLEMENT_ART } from '../symbols/art.ts';
import { artStamp } from '../symbols/stamps.ts';
import type { Theme } from './theme.ts';

const RADII: Readonly<Record<Settlement, number>> = {
  village: 0.085,
  town: 0.12,
  city: 0.165,
  capital: 0.22,
};
/** Pixels to the hex from which buildings can be made out. */
const BUILDINGS_FROM = 28;

/** Pixels to the hex at which a screen shows each one's name. Its mark shows from twice as far. */
export const NAMED_FROM: Readonly<Record<Settlement, number>> = {
  village: 20,
  town: 12,
  city: 7,
  capital: 3,
};

export function showsSettlement(settlement: Settlement, scale: number): boolean {
  return scale >= NAMED_FROM[settlement] / 2;
}

/** A distant settlement is drawn larger than life, in a few steps. */
export function enlargement(scale: number): number {
  return clamp(Math.round((4 * 26) / scale) / 4, 1, 2.25);
}

/** Undefined where it is a plain mark. Buildings are enlarged sooner than marks, but not beyond their hex. */
function buildingsWidth(settlement: Settlement, { buildings }: Theme, scale: number): number | undefined {
  if (!buildings || scale < BUILDINGS_FROM) return undefined;
  return Math.min(0.95, buildings[settlement] * clamp(Math.round((4 * 50) / scale) / 4, 1, 1.5));
}

export function settlementRadius(settlement: Settlement, theme: Theme, scale: number): number {
  const width = buildingsWidth(settlement, theme, scale);
  return width === undefined ? RADII[settlement] * enlargement(scale) : width / 2;
}

const marks = new Map<string, Stamp>();

export function settlementStamp(
  settlement: Settlement,
  theme: Theme,
  scale: number,
  enlarged = enlargement(scale),
): Stamp {
  const width = buildingsWidth(settlement, theme, scale);
  if (width !== undefined) return artStamp(SETTLEMENT_ART[settlement], width, theme.tones);
  const key = `${theme.style} ${settlement} ${enlarged}`;
  if (!marks.has(key)) marks.set(key, markOf(settlement, RADII[settlement] * enlarged, enlarged, theme));
  return marks.get(key)!;
}

/** The sizes differ in shape too: a dot, a ring, a walled square and a star. */
function markOf(settlement: Settlement, radius: number, enlarged: number, theme: Theme): Stamp {
  const { ink: dark, paper, accent } = theme;
  const ink = { colour: dark, width: 0.026 * enlarged };
  const disc = (share: number): PenPath => new PenPath().circle(0, 0, radius * share);
  const square = (share: number): PenPath =>
    new PenPath().box(-radius * share, -radius * share, 2 * radius * share, 2 * radius * share);
  const halo = (path: PenPath): Stamp[number] => ({
    path,
    ink: { colour: theme.coloured ? `${paper}c0` : paper, width: 0.09 * enlarged },
  });
  switch (settlement) {
    case 'village':
      return [halo(disc(0.8)), { path: disc(0.9), fill: dark }];
    case 'town':
      return [halo(disc(1)), { path: disc(1), fill: paper, ink }, { path: disc(0.45), fill: dark }];
    case 'city':
      return [
        halo(square(0.88)),
        { path: square(0.88), fill: paper, ink },
        { path: square(0.54), fill: accent },
      ];
    case 'capital': {
      const star = Array.from({ length: 10 }, (_, point) => {
        const [reach, angle] = [radius * (point % 2 ? 0.33 : 0.8), (point * Math.PI) / 5];
        return [reach * Math.sin(angle), -reach * Math.cos(angle)];
      });
      return [
        halo(disc(1)),
        { path: disc(1), fill: accent, ink },
        { path: new PenPath().through(star.flat()).close(), fill: paper },
      ];
    }
  }
}
