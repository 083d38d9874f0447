import type { Recording } from '../../../../core/contract.ts';
import { countBbbv } from '../../rules/bbbv.ts';
import { rules } from '../../rules/index.ts';
import type { Input } from '../../rules/input.ts';
import { layMinefield } from '../../rules/minefield.ts';
import { faceAt, isOpen } from '../../rules/scene.ts';
import type { Review } from '../../solver/report.ts';

/** What lost a game: a name, and what to learn from it. The last two are not held against the player. */
export const CAUSES = {
  'known-mine': ['Clicked a known mine', 'The numbers proved it a mine: a slip, or a misreading.'],
  'wrong-flag': ['Chorded on a wrong flag', 'The numbers proved that the chord would hit a mine.'],
  'one-number': ['Missed a simple move', 'You guessed, when numbers read one at a time gave a safe cell.'],
  'two-numbers': ['Missed a pattern', 'You guessed, when two numbers together, as in 1-2, gave a safe cell.'],
  'several-numbers': [
    'Missed a long deduction',
    'You guessed, when several numbers together gave a safe cell.',
  ],
  'mine-count': ['Missed the mine count', 'You guessed, when the number of mines left gave a safe cell.'],
  'worse-odds': ['Took a riskier guess', 'You had to guess, but another cell was safer by 5 points or more.'],
  luck: ['Bad luck', 'You had to guess, and no cell was much safer.'],
  tangled: ['Too tangled to judge', 'The position was too much work to count.'],
} as const;
export type Cause = keyof typeof CAUSES;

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
};

export function summaryOf({ setup: raw, log, until, assisted }: Recording, review: Review): Summary {
  const setup = rules.parseSetup(raw);
  const inputs = log.map(([, , input]) => rules.parseInput(input));
  const board = rules.start(setup);
  for (const input of inputs) board.apply(input);
  const scene = board.scene();
  const { width, height, mines, status, clicks } = scene;
  const { total, solved } =
    scene.bbbv ?? countBbbv(layMinefield(setup.rows), (cell) => isOpen(faceAt(scene, cell)));
  return {
    board: `${width}x${height}/${mines}`,
    result: status === 'won' || status === 'lost' ? status : 'unfinished',
    cause: status === 'lost' ? causeOf(review, inputs.at(-1)!) : null,
    assisted,
    ms: until,
    bbbv: total,
    solved,
    clicks,
    needless: review.clicks.filter(({ verdict }) => verdict === 'needless').length,
  };
}

function causeOf({ clicks, missed }: Review, fatal: Input): Cause {
  const click = clicks.at(-1)!;
  if (!('risk' in click)) return click.verdict === 'first' ? 'luck' : 'tangled';
  if (click.risk >= 1) return fatal.kind === 'chord' ? 'wrong-flag' : 'known-mine';
  if (click.verdict === 'forced') return click.risk - click.leastRisk >= MUCH_SAFER ? 'worse-odds' : 'luck';
  // A proof is as hard as its hardest step. One that could not be put into steps is a long one.
  return HARDEST_FIRST.find((kind) => missed.some((step) => step.kind === kind)) ?? 'several-numbers';
}
