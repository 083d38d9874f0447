// The computer's shot. It tries some aims with the real rules, and takes the best.
import { builtIn } from '../../../core/language.ts';
import { times } from '../../../core/lists.ts';
import { type Below, oneOf } from '../../../core/random.ts';
import { Board } from '../rules/board.ts';
import { Field } from '../rules/field.ts';
import { type Input, type Scene, WIDEST_AIM } from '../rules/scene.ts';
import { POWERS } from '../rules/setup.ts';
import { endedAs, EVERY_AIM, type Shot, Trials } from './trials.ts';

export const STRENGTHS = [builtIn('sharp'), builtIn('steady'), builtIn('gentle')] as const;
type Strength = (typeof STRENGTHS)[number];

/** How many aims each tries. */
const AIMS: Readonly<Record<Strength, number>> = { gentle: 2, steady: 7, sharp: 60 };
/** It cannot know just when its shot will be launched, so where groups move it allows for these waits. */
const DELAYS = [15, 30, 50];
/** Only so many of the best shots are tried again with each slip. */
const SHORT_LIST = 24;
const WORK = 1e6;

export function choose(scene: Scene, below: Below, strength?: string): Input | undefined {
  if (scene.status !== 'aiming' || scene.target === 0 || scene.seat !== scene.turn) return undefined;
  const field = new Field(scene.design);
  const known = STRENGTHS.find((each) => each === strength) ?? STRENGTHS[0];
  return shotOf(new Trials(field).allow(WORK), Board.from(field, scene), below, known);
}

export function shotOf(trials: Trials, board: Board, below: Below, strength: Strength): Input {
  const { groups, power } = trials.field.design;
  const ideas = times(AIMS[strength], () => ({
    aim: below(EVERY_AIM) - WIDEST_AIM,
    ...(power === 'choice' && { power: oneOf(POWERS, below) }),
  }));
  return steadiest(trials, board, ideas, groups ? DELAYS : [0]);
}

/** Of the shots that do best with the first slip, the one that does best with them all. A slip is in ticks. */
export function steadiest(
  trials: Trials,
  from: Board,
  shots: readonly Shot[],
  slips: readonly number[],
): Shot {
  const worth = (shot: Shot, slip: number): number =>
    worthOf(from, trials.shoot(from, { ...shot, wait: (shot.wait ?? 0) + slip }));
  const [first, ...others] = slips;
  const tried: { shot: Shot; sum: number }[] = [];
  for (const shot of shots) {
    tried.push({ shot, sum: worth(shot, first!) });
    if (trials.spent) break;
  }
  return tried
    .toSorted((a, b) => b.sum - a.sum)
    .slice(0, SHORT_LIST)
    .map(({ shot, sum }) => ({ shot, sum: others.reduce((more, slip) => more + worth(shot, slip), sum) }))
    .reduce((best, next) => (next.sum > best.sum ? next : best)).shot;
}

/** A duel is for points. Alone, it is the goal that counts, and points only break ties. */
function worthOf(before: Board, after: Board): number {
  const points = after.sides[before.turn]!.score - before.score;
  const worth = before.rival ? points : after.progress - before.progress + points / 1e6;
  return endedAs(after, 'stuck') ? worth / 2 : worth;
}
