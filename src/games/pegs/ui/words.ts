import { isRecord, type Json } from '../../../core/json.ts';
import { t } from '../../../core/language.ts';
import type { Result } from '../../../core/result.ts';
import { decimal, sentences } from '../../../core/words.ts';
import type { Feat, GameUi, Pair } from '../../../ui/contract.ts';
import type { Trick } from '../rules/arcade.ts';
import { litBy, type Scene } from '../rules/scene.ts';
import type { Power } from '../rules/setup.ts';

export const POWER_NAMES: Record<Power, string> = {
  blast: t('Blast'),
  ghost: t('Ghost ball'),
  twin: t('Twin ball'),
  fire: t('Fireball'),
  lightning: t('Lightning'),
  guide: t('Long sight'),
};

export const POWER_MEANINGS: Record<Power, string> = {
  blast: t('Lights every peg near the green one.'),
  ghost: t('On falling out, the ball comes back in at the top, once.'),
  twin: t('A second ball splits off, and goes the other way.'),
  fire: t('Your next shot burns through every peg in its way.'),
  lightning: t('Lights the three nearest orange pegs.'),
  guide: t('For two shots, the aim guide shows four bounces.'),
};

export const TRICK_NAMES: Record<Trick, string> = {
  'long-shot': t('Long shot'),
  'bank-shot': t('Bank shot'),
  'portal-shot': t('Portal shot'),
  slide: t('Brick slide'),
  'orange-run': t('Orange run'),
  'last-gasp': t('Last gasp'),
  'clean-sweep': t('Clean sweep'),
};

/** Who has the second seat of a duel on this device: a person, or the computer at one of its strengths. */
export const RIVALS = { friend: t('A friend'), gentle: t('Gentle'), steady: t('Steady'), sharp: t('Sharp') };
export type Rival = keyof typeof RIVALS;

function isRival(name: unknown): name is Rival {
  return typeof name === 'string' && Object.hasOwn(RIVALS, name);
}

export function rivalIn(notes: Json | undefined): Rival | undefined {
  return isRecord(notes) && isRival(notes.rival) ? notes.rival : undefined;
}

export function sideName(seat: number, rival: Rival | undefined): string {
  if (rival && rival !== 'friend') return seat === 0 ? t('You') : t('Computer');
  return seat === 0 ? t('First player') : t('Second player');
}

export function brief({ score, rank, tally }: Feat): string {
  // An arcade level ranks by score first, which it gives as a negative number.
  const shots = tally?.shots ?? rank?.find((figure) => figure > 0) ?? 0;
  return t('{shots, plural, one {# shot} other {# shots}}, {score, plural, one {# point} other {# points}}', {
    shots,
    score,
  });
}

/** Undefined for a draw. */
function winnerOf({ sides = [] }: Scene): number | undefined {
  const lead = sides[0]!.score - sides[1]!.score;
  return lead === 0 ? undefined : lead > 0 ? 0 : 1;
}

/** With no `rival`, it is told to the seat whose scene it is, or to an onlooker. */
export function duelVerdict(scene: Scene, rival: Rival | undefined): { text: string; triumph: boolean } {
  const winner = winnerOf(scene);
  if (winner === undefined) return { text: t('A draw!'), triumph: false };
  if (rival === 'friend' || scene.seat === null)
    return { text: winner === 0 ? t('The first player wins!') : t('The second player wins!'), triumph: true };
  if (winner === scene.seat) return { text: t('You win!'), triumph: true };
  return { text: rival ? t('The computer wins') : t('Your rival wins'), triumph: false };
}

export function ending(scene: Scene, { won }: Result, notes?: Json): ReturnType<GameUi['ending']> {
  if (scene.design.duel) return duelEnding(scene, rivalIn(notes));
  const short: Pair = [
    scene.design.goal === 'score' ? t('Points short') : t('Orange left'),
    decimal(scene.target - scene.progress),
  ];
  const close = scene.progress >= scene.target * 0.8;
  return {
    headline: won ? t('Well played!') : close ? t('So close!') : t('Out of shots'),
    figures: [
      [t('Shots'), decimal(scene.shotsFired)],
      [t('Score'), decimal(scene.score)],
      won ? [t('Shots left'), decimal(scene.shotsLeft)] : short,
    ],
  };
}

function duelEnding(scene: Scene, rival: Rival | undefined): ReturnType<GameUi['ending']> {
  const { text, triumph } = duelVerdict(scene, rival);
  const scores = scene.sides!.map(({ score }) => score);
  const lead = Math.abs(scores[0]! - scores[1]!);
  const margin = t(
    '{lead, plural, =0 {The scores are level.} one {Won by # point.} other {Won by # points.}}',
    { lead },
  );
  return {
    headline: text,
    figures: scores.map((score, seat) => [sideName(seat, rival), decimal(score)]),
    verdict: { text: margin, triumph },
  };
}

export function progressWords({ design, progress, target }: Scene): string {
  const figures = { progress: decimal(progress), target: decimal(target) };
  return design.goal === 'score'
    ? t('{progress} / {target}', figures)
    : t('{progress} / {target} orange', figures);
}

export function aimWords(aim: number): string {
  const degrees = decimal(Math.abs(aim) / 10, 1);
  return aim === 0
    ? t('straight down')
    : aim < 0
      ? t('{degrees}° left', { degrees })
      : t('{degrees}° right', { degrees });
}

/** What a screen reader says when a shot has ended, sentence by sentence. */
export function shotReport(scene: Scene, nameOf: (seat: number) => string): string {
  const { happenings, design, progress, target, score, shotsLeft, sides = [], turn = 0 } = scene;
  const lit = litBy(scene).length;
  const feats = happenings.flatMap((happening) => {
    if (happening.kind === 'trick') return t('{trick}!', { trick: TRICK_NAMES[happening.trick] });
    if (happening.kind === 'caught') return t('The bucket caught the ball.');
    return happening.kind === 'free-ball' ? t('Free ball!') : [];
  });
  const scores = design.duel
    ? [
        ...sides.map((side, seat) =>
          t('{name}: {score, number}.', { name: nameOf(seat), score: side.score }),
        ),
        t('Next to shoot: {name}.', { name: nameOf(turn) }),
      ]
    : [];
  return sentences(
    t('{lit, plural, one {# peg} other {# pegs}} lit.', { lit }),
    ...feats,
    design.goal === 'score'
      ? t('{progress, number} of {target, number}.', { progress, target })
      : t('{progress, number} of {target, number} orange.', { progress, target }),
    design.goal === 'orange' &&
      !design.duel &&
      t('{score, plural, one {# point} other {# points}}.', { score }),
    ...scores,
    t('{shotsLeft, plural, one {# shot} other {# shots}} left.', { shotsLeft }),
  );
}
