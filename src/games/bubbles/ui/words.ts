import type { Seat } from '../../../core/contract.ts';
import { t } from '../../../core/language.ts';
import { decimal, sentences } from '../../../core/words.ts';
import type { Feat, GameUi, Pair } from '../../../ui/contract.ts';
import { bubblesLeft, type Content, type Load } from '../rules/bubbles.ts';
import type { Design } from '../rules/design.ts';
import { TICKS_PER_SECOND } from '../rules/flight.ts';
import { POINTS } from '../rules/landing.ts';
import { ROWS_FOR_A_RECORD } from '../rules/modes.ts';
import {
  type Burst,
  type DuelScene,
  ownBoard,
  type PlayScene,
  type Scene,
  type Status,
} from '../rules/scene.ts';

type Ending = ReturnType<GameUi['ending']>;

export const NAMES: Readonly<Record<Content | Load, string>> = {
  r: t('Red'),
  b: t('Blue'),
  o: t('Orange'),
  g: t('Green'),
  m: t('Magnet'),
  y: t('Yellow'),
  p: t('Purple'),
  w: t('White'),
  B: t('Bomb'),
  L: t('Lightning'),
  S: t('Star'),
  '?': t('Mystery'),
  X: t('Bin'),
  '#': t('Indestructible'),
  '^': t('Rocket'),
  '.': t('Empty'),
};

export const HEADLINES: Readonly<Record<Status, string>> = {
  playing: '',
  won: t('Clear skies!'),
  'out-of-time': t('Out of time'),
  sawn: t('The chainsaw got it'),
  'over-the-line': t('Over the line'),
  beaten: t('Beaten to it'),
  drawn: t('A draw'),
};

export function levelDetail({ seconds, cannons, clock }: Design): string {
  return clock === false
    ? t('No clock · {cannons, plural, one {# cannon} other {# cannons}}', { cannons })
    : t('{seconds} s · {cannons, plural, one {# cannon} other {# cannons}}', { seconds, cannons });
}

export function brief({ score }: Feat): string {
  return t('{score, plural, one {# point} other {# points}}', { score });
}

/** As the clock shows them. Without one there is no end to them. */
export function secondsLeft({ design, ticks }: Scene): number {
  return design.clock === false ? Infinity : Math.ceil(design.seconds - ticks / TICKS_PER_SECOND);
}

function tenthsLeft({ design, ticks }: Scene): number {
  return Math.floor((10 * (design.seconds * TICKS_PER_SECOND - ticks)) / TICKS_PER_SECOND);
}

/** Only whole seconds are paid for, though the clock rounds up. */
export function timeBonus(scene: Scene): number {
  return scene.design.clock === false ? 0 : POINTS.secondLeft * Math.floor(tenthsLeft(scene) / 10);
}

export function ending(whole: PlayScene): Ending {
  if ('boards' in whole) return duelEnding(whole);
  const { design, status, score, cannons, cells, descents = 0 } = whole;
  const figures: Pair[] = [
    [t('Score'), decimal(score)],
    [t('Shots'), decimal(cannons.reduce((shots, { fired }) => shots + fired, 0))],
  ];
  if (design.mode === 'endless') {
    const text = t('Last for {count} new rows to set a record.', { count: ROWS_FOR_A_RECORD });
    return {
      headline: t('{count, plural, one {You lasted # new row} other {You lasted # new rows}}', {
        count: descents,
      }),
      figures,
      ...(descents < ROWS_FOR_A_RECORD && { verdict: { text, triumph: false } }),
    };
  }
  if (status !== 'won') figures.push([t('Bubbles left'), decimal(bubblesLeft(cells))]);
  else if (design.clock !== false)
    figures.push(
      [t('Time left'), t('{seconds} s', { seconds: decimal(tenthsLeft(whole) / 10, 1) })],
      [t('Time bonus'), decimal(timeBonus(whole))],
    );
  return { headline: HEADLINES[status], figures };
}

function duelEnding(scene: DuelScene): Ending {
  const { boards, computer } = scene;
  const winner = boards.findIndex(({ status }) => status === 'won');
  const scores = computer
    ? [t('Your score'), t('The computer’s score')]
    : [t('Yellow’s score'), t('Red’s score')];
  const figures = boards.map(({ score }, side): Pair => [scores[side]!, decimal(score)]);
  if (winner < 0) {
    const text = t('Both boards ended at the same moment.');
    return {
      headline: ownBoard(scene).status === 'playing' ? '' : HEADLINES.drawn,
      figures,
      verdict: { text, triumph: false },
    };
  }
  const headlines = computer ? [t('You win!'), t('The computer wins')] : [t('Yellow wins!'), t('Red wins!')];
  const crossings = computer
    ? [t('The computer’s bubbles crossed the line.'), t('Your bubbles crossed the line.')]
    : [t('Red’s bubbles crossed the line.'), t('Yellow’s bubbles crossed the line.')];
  const text =
    boards[1 - winner]!.status === 'beaten' ? t('The winner cleared their board first.') : crossings[winner]!;
  return { headline: headlines[winner]!, figures, verdict: { text, triumph: !computer || winner === 0 } };
}

/** `own` are the seats of the people at this device, and `player` is the name that a match has for the side. */
export function duellistName(scene: PlayScene, side: Seat, own: readonly Seat[], player?: string): string {
  if (own.length === 1 && own[0] === side) return t('You');
  if (player !== undefined) return player;
  if (side === 1 && 'boards' in scene && scene.computer) return t('Computer');
  return NAMES[side === 0 ? 'y' : 'r'];
}

export function cannonName(seats: number, seat: Seat): string {
  return seats === 1 ? t('Cannon') : seat === 0 ? t('Yellow cannon') : t('Red cannon');
}

/** `waits` is whether the clock waits for the first shot. */
export function howToBegin(
  { cannons, clock, mode }: Design,
  own: readonly Seat[],
  { waits, byTouch, isOnline }: { waits: boolean; byTouch: boolean; isOnline: boolean },
): string {
  const controls = byTouch
    ? [t('Drag to aim, and let go to fire.'), t('A half each: drag to aim, and let go to fire.')]
    : [t('Click to fire, or use the arrow keys.'), t('Yellow: A, D and W. Red: ←, → and ↑. Or click.')];
  return sentences(
    isOnline &&
      cannons > own.length &&
      (own[0] === 0 ? t('You have the yellow cannon.') : t('You have the red cannon.')),
    mode === 'duel' && t('Bubbles that you cut loose go to your rival.'),
    mode === 'endless' && t('New rows keep coming. Stay above the line.'),
    controls[own.length - 1],
    waits && clock !== false && t('The clock starts with the first shot.'),
    waits && mode === 'duel' && t('The first shot starts the duel.'),
  );
}

export function aimWords(aim: number): string {
  const degrees = decimal(Math.abs(aim - 900) / 10, 1);
  if (aim === 900) return t('straight up');
  return aim > 900 ? t('{degrees}° left', { degrees }) : t('{degrees}° right', { degrees });
}

/** What a screen reader says when the board has changed, clause by clause. */
export function report({ design, score, cannons }: Scene, bursts: readonly Burst[]): string[] {
  const removals = bursts.flatMap((burst) => burst.removals);
  const fallen = removals.filter(({ how }) => how === 'dropped').length;
  const has = (kind: Burst['kind']): boolean => bursts.some((burst) => burst.kind === kind);
  const [first, second] = cannons.map(({ loaded }) => NAMES[loaded]);
  const clauses = [
    removals.length > fallen && t('{count} popped', { count: removals.length - fallen }),
    fallen > 0 && t('{count} fell', { count: fallen }),
    has('cut') && t('the chainsaw took the shot'),
    has('descended') && (design.mode ? t('a new row came in') : t('the ceiling came down')),
    t('score {score}', { score }),
    second ? t('loaded: {first} and {second}', { first, second }) : t('loaded: {first}', { first }),
  ];
  return clauses.filter((clause) => clause !== false);
}

/** The same, of what is about to happen. */
export function threats({ ceilingIn, incoming = [] }: Scene, before: Scene): string[] {
  if (ceilingIn === 1 && before.ceilingIn !== 1) return [t('The ceiling is about to drop!')];
  if (incoming.length <= (before.incoming?.length ?? 0)) return [];
  return [
    t('{count, plural, one {# bubble is} other {# bubbles are}} on the way', { count: incoming.length }),
  ];
}
