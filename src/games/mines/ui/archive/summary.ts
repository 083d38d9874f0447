import type { Recording } from '../../../../core/contract.ts';
import type { Json } from '../../../../core/json.ts';
import { t } from '../../../../core/language.ts';
import { retrace } from '../../../../core/replay.ts';
import { playable as game } from '../../playable.ts';
import { boardOf } from '../../level.ts';
import { isFlagless } from '../../rankings.ts';
import { countBbbv } from '../../rules/bbbv.ts';
import type { Board } from '../../rules/board.ts';
import { type Cell, neighbours } from '../../rules/grid.ts';
import type { Input } from '../../rules/input.ts';
import { layMinefield, MINE, type Minefield } from '../../rules/minefield.ts';
import { faceAt, isOpen, isOver } from '../../rules/scene.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Answers, Hint, Question, Review } from '../../solver/coach/report.ts';

/** What lost a game: a name, and what to learn from it. */
export const CAUSES = {
  'known-mine': [t('Clicked a known mine'), t('The numbers proved it a mine: a slip, or a misreading.')],
  'wrong-flag': [t('Chorded on a wrong flag'), t('The numbers proved that the chord would hit a mine.')],
  'one-number': [
    t('Missed a simple move'),
    t('You guessed, when numbers read one at a time gave a safe cell.'),
  ],
  'two-numbers': [
    t('Missed a pattern'),
    t('You guessed, when two numbers together, as in 1-2, gave a safe cell.'),
  ],
  'several-numbers': [
    t('Missed a long deduction'),
    t('You guessed, when several numbers together gave a safe cell.'),
  ],
  'mine-count': [
    t('Missed the mine count'),
    t('You guessed, when the number of mines left gave a safe cell.'),
  ],
  'worse-odds': [
    t('Took a riskier guess'),
    t('You had to guess, but the coach’s guess was safer by 5 points or more.'),
  ],
  'fifty-fifty': [
    t('Unavoidable 50/50'),
    t('Two cells shared a mine, and no number could ever tell them apart.'),
  ],
  luck: [t('Bad luck'), t('You had to guess, and your odds were about as good as the coach’s.')],
  tangled: [t('Too tangled to judge'), t('The position was too much work to count.')],
} as const;
export type Cause = keyof typeof CAUSES;

/** These are not held against the player. */
export const BLAMELESS: ReadonlySet<Cause> = new Set(['fifty-fifty', 'luck', 'tangled']);

const MUCH_SAFER = 0.05;
const HARDEST_FIRST = ['mine-count', 'several-numbers', 'two-numbers', 'one-number'] as const;

export type Summary = {
  /** Such as `30x16/99`. */
  readonly board: string;
  readonly result: 'won' | 'lost' | 'unfinished';
  readonly cause: Cause | null;
  readonly assisted: boolean;
  readonly ms: number;
  readonly bbbv: number;
  readonly solved: number;
  readonly clicks: number;
  readonly needless: number;
  readonly flagless: boolean;
};

type Coach = (recording: Recording, question: Json) => Promise<Json>;

async function ask<Asked extends Question['ask']>(
  coach: Coach,
  recording: Recording,
  asked: Asked,
): Promise<Answers[Asked]> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the coach's answer crosses from a worker as JSON.
  return (await coach(recording, { ask: asked })) as Answers[Asked];
}

export async function summarise(recording: Recording, coach: Coach): Promise<Summary> {
  const review = await ask(coach, recording, 'review');
  const past = retrace<Setup, Input, Board>(game, recording);
  const { setup, inputs } = past;
  const { assisted, until, log } = recording;
  const scene = past.stateAfter().scene();
  const field = layMinefield(setup.rows);
  const lastHint = (): Promise<Hint> => ask(coach, { ...recording, log: log.slice(0, -1) }, 'hint');
  const { status, clicks } = scene;
  const { total, solved } = scene.bbbv ?? countBbbv(field, (cell) => isOpen(faceAt(scene, cell)));
  return {
    board: boardOf(scene),
    result: isOver(status) ? status : 'unfinished',
    cause: status === 'lost' ? await causeOf(review, field, inputs.at(-1)!, lastHint) : null,
    assisted,
    ms: until,
    bbbv: total,
    solved,
    clicks,
    needless: review.clicks.filter(({ verdict }) => verdict === 'needless').length,
    flagless: isFlagless(inputs),
  };
}

async function causeOf(
  { clicks, missed }: Review,
  field: Minefield,
  fatal: Input,
  lastHint: () => Promise<Hint>,
): Promise<Cause> {
  const click = clicks.at(-1)!;
  if (!('risk' in click)) return click.verdict === 'first' ? 'luck' : 'tangled';
  if (click.risk >= 1) return fatal.kind === 'chord' ? 'wrong-flag' : 'known-mine';
  if (click.verdict === 'forced') {
    const isEven = Math.abs(click.risk - 0.5) < 1e-9;
    if (isEven && fatal.kind === 'open' && hasTwin(field, fatal.cell)) return 'fifty-fifty';
    // The safest cell need not be the best, since what a guess may reveal counts too.
    const best = click.risk - click.leastRisk >= MUCH_SAFER ? await lastHint() : undefined;
    return best?.kind === 'guess' && click.risk - best.risk >= MUCH_SAFER ? 'worse-odds' : 'luck';
  }
  // A proof is as hard as its hardest step. One that could not be put into steps is a long one.
  return HARDEST_FIRST.find((kind) => missed.some((step) => step.kind === kind)) ?? 'several-numbers';
}

/** Whether a mine has a safe neighbour with which it could swap, and change no other cell's number. */
function hasTwin(field: Minefield, mine: Cell): boolean {
  const numbersRound = (cell: Cell, but: Cell): string =>
    neighbours(field, cell)
      .filter((near) => near !== but && field.numbers[near] !== MINE)
      .join();
  return neighbours(field, mine).some(
    (twin) => field.numbers[twin] !== MINE && numbersRound(mine, twin) === numbersRound(twin, mine),
  );
}
