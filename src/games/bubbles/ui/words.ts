import type { Seat } from '../../../core/contract.ts';
import { counted } from '../../../core/words.ts';
import type { Feat, Pair } from '../../../ui/contract.ts';
import { type Content, isContent, type Load, mustGo } from '../rules/bubbles.ts';
import { TICKS_PER_SECOND } from '../rules/flight.ts';
import { POINTS } from '../rules/landing.ts';
import type { Burst, Scene, Status } from '../rules/scene.ts';
import type { Design } from '../rules/design.ts';

export const NAMES: Readonly<Record<Content | Load, string>> = {
  r: 'Red',
  b: 'Blue',
  o: 'Orange',
  g: 'Green',
  m: 'Magnet',
  y: 'Yellow',
  p: 'Purple',
  w: 'White',
  B: 'Bomb',
  L: 'Lightning',
  S: 'Star',
  '?': 'Mystery',
  X: 'Bin',
  '#': 'Indestructible',
  '^': 'Rocket',
  '.': 'Empty',
};

const HEADLINES: Readonly<Record<Status, string>> = {
  playing: '',
  won: 'Clear skies!',
  'out-of-time': 'Out of time',
  sawn: 'The chainsaw got it',
  'over-the-line': 'Over the line',
  beaten: 'Beaten to it',
  drawn: 'A draw',
};

export function levelDetail({ seconds, cannons }: Design): string {
  return `${seconds} s · ${counted(cannons, 'cannon')}`;
}

export function brief({ score }: Feat): string {
  return `${score} points`;
}

/** As the clock shows them. */
export function secondsLeft({ design, ticks }: Scene): number {
  return Math.ceil(design.seconds - ticks / TICKS_PER_SECOND);
}

/** Only whole seconds are paid for, though the clock rounds up. */
function timeBonus({ design, ticks }: Scene): Pair[] {
  const tenths = Math.floor((10 * (design.seconds * TICKS_PER_SECOND - ticks)) / TICKS_PER_SECOND);
  return [
    ['Time left', `${(tenths / 10).toFixed(1)} s`],
    ['Time bonus', String(POINTS.secondLeft * Math.floor(tenths / 10))],
  ];
}

export function ending(scene: Scene): { headline: string; figures: Pair[] } {
  const { status, score, cannons, cells } = scene;
  const rest: Pair[] =
    status === 'won'
      ? timeBonus(scene)
      : [['Bubbles left', String(cells.split('').filter(isContent).filter(mustGo).length)]];
  return {
    headline: HEADLINES[status],
    figures: [
      ['Score', String(score)],
      ['Shots', String(cannons.reduce((shots, { fired }) => shots + fired, 0))],
      ...rest,
    ],
  };
}

export function cannonName({ cannons }: Design, seat: Seat): string {
  return cannons === 1 ? 'Cannon' : seat === 0 ? 'Yellow cannon' : 'Red cannon';
}

export function aimWords(aim: number): string {
  const lean = (aim - 900) / 10;
  return lean === 0 ? 'straight up' : `${Math.abs(lean).toFixed(1)}° ${lean > 0 ? 'left' : 'right'}`;
}

/** What a screen reader says when the board has changed. */
export function report({ score, cannons }: Scene, bursts: readonly Burst[]): string {
  const removals = bursts.flatMap((burst) => burst.removals);
  const fallen = removals.filter(({ how }) => how === 'dropped').length;
  const parts = [
    removals.length > fallen && `${removals.length - fallen} popped`,
    fallen > 0 && `${fallen} fell`,
    `score ${score}`,
    `${cannons.map(({ loaded }) => NAMES[loaded].toLowerCase()).join(' and ')} loaded`,
  ];
  return parts.filter(Boolean).join(', ');
}
