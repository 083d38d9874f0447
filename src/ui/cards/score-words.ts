// The scoring of a file of rules, in plain sentences.
import type { RuleFile, Scoring } from '../../kits/cards/rule-file/rule-file.ts';
import { listed } from '../words.ts';

export type ScoredEvent = Exclude<keyof Scoring, 'belowZero'>;

/** Whether what a figure of the scoring is for can happen under these rules. */
export function canScore({ tableau, foundations, stock }: RuleFile, event: ScoredEvent): boolean {
  const hasColumns = tableau.kind === 'columns';
  return {
    start: true,
    move: true,
    draw: stock !== null,
    turnOver: stock?.to === 'waste' && stock.passes !== 1,
    turnUp: hasColumns ? tableau.faceDown.some((cards) => cards > 0) : tableau.faceDown,
    fromWaste: stock?.to === 'waste' && hasColumns,
    home: foundations.kind !== 'whole-suits',
    streak: foundations.kind !== 'whole-suits',
    back: foundations.kind === 'suits' && foundations.comeBack,
    suit: foundations.kind === 'whole-suits',
    peak: !hasColumns,
    win: true,
  }[event];
}

function worth(points: number): string {
  return points === 0 ? 'counts nothing' : points < 0 ? `costs ${-points}` : `earns ${points}`;
}

/** `each` has a figure for each pass, and its last stands for all later ones. */
function byPass(each: readonly number[], passes: number, word: string): string {
  const figures = each.slice(0, passes);
  if (figures.every((points) => points === figures[0])) return worth(figures[0]!);
  const andLater = figures.length < passes ? ' or later' : '';
  const verbOf = (at: number): string => worth(figures[at]!).split(' ')[0]!;
  return listed(
    figures.map((points, at) => {
      const figure =
        at > 0 && points !== 0 && verbOf(at) === verbOf(at - 1) ? Math.abs(points) : worth(points);
      return `${figure} ${word} pass ${at + 1}${at === figures.length - 1 ? andLater : ''}`;
    }),
  );
}

export function scoringWords(rules: RuleFile): string {
  const { scoring, stock } = rules;
  if (!scoring) return '';
  const passes = stock?.to === 'waste' ? (stock.passes ?? Infinity) : 1;
  const { start, streak, turnOver, win } = scoring;
  const each = (event: Exclude<ScoredEvent, 'turnOver' | 'win'>, what: string): string | false =>
    scoring[event] !== 0 && canScore(rules, event) && `${what} ${worth(scoring[event])}.`;
  const step = Math.abs(streak);
  return [
    `The score starts at ${String(start).replace('-', '−')}.`,
    each('move', 'Each move'),
    each('draw', stock?.to === 'columns' ? 'Each deal from the stock' : 'Each draw'),
    each('turnUp', 'A card that turns up in the tableau'),
    each('fromWaste', 'A move from the waste to a column'),
    each('home', rules.foundations.kind === 'pairs' ? 'Each card that leaves' : 'Each card sent home'),
    streak !== 0 &&
      canScore(rules, 'streak') &&
      `Cards played home with no draw between them ${streak < 0 ? 'cost' : 'earn'} ${step}, ${2 * step}, ${3 * step} and so on.`,
    each('back', 'Taking a card back'),
    each('suit', 'Each suit that leaves'),
    each('peak', 'Taking a peak, which is a card that covers no other,'),
    turnOver.slice(0, passes - 1).some(Boolean) &&
      `Turning the waste over ${byPass(turnOver, passes - 1, 'after')}.`,
    win.slice(0, passes).some(Boolean) && `A win ${byPass(win, passes, 'in')}.`,
    !scoring.belowZero && 'The score never goes below 0.',
  ]
    .filter(Boolean)
    .join(' ');
}
