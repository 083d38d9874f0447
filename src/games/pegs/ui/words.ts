import type { Result } from '../../../core/result.ts';
import { counted } from '../../../core/words.ts';
import type { Feat, Pair } from '../../../ui/contract.ts';
import { type FieldObject, isPeg } from '../rules/objects.ts';
import type { Scene } from '../rules/scene.ts';

export function brief({ score, rank, tally }: Feat): string {
  return `${counted(rank?.[0] ?? tally?.shots ?? 0, 'shot')}, ${score} points`;
}

export function ending(scene: Scene, { won }: Result): { headline: string; figures: Pair[] } {
  const short: Pair = [
    scene.design.goal === 'score' ? 'Points short' : 'Orange left',
    String(scene.target - scene.progress),
  ];
  const close = scene.progress >= scene.target * 0.8;
  return {
    headline: won ? 'Well played!' : close ? 'So close!' : 'Out of shots',
    figures: [
      ['Shots', String(scene.shotsFired)],
      ['Score', String(scene.score)],
      won ? ['Shots left', String(scene.shotsLeft)] : short,
    ],
  };
}

export function progressWords({ design, progress, target, score }: Scene): string {
  return design.goal === 'score'
    ? `${progress} / ${target}`
    : `${progress} / ${target} orange, ${score} points`;
}

export function aimWords(aim: number): string {
  return aim === 0 ? 'straight down' : `${(Math.abs(aim) / 10).toFixed(1)}° ${aim < 0 ? 'left' : 'right'}`;
}

/** What a screen reader says when a shot has ended. */
export function shotReport(scene: Scene): string {
  const lit = scene.happenings.filter(({ kind }) => kind === 'lit').length;
  const caught = scene.happenings.at(-1)?.kind === 'caught' ? ', and the bucket caught the ball' : '';
  return `${counted(lit, 'peg')} lit${caught}. ${progressWords(scene).replace('/', 'of')}. ${counted(scene.shotsLeft, 'shot')} left`;
}

export function objectName(object: FieldObject): string {
  return `${isPeg(object) ? `${object.kind} peg` : 'block'} at ${Math.round(object.x)}, ${Math.round(object.y)}`;
}
