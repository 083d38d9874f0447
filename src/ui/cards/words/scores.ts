// The scoring of a file of rules, in plain sentences.
import { t } from '../../../core/language.ts';
import { sentences } from '../../../core/words.ts';
import type { RuleFile, Scoring } from '../../../kits/cards/rule-file/rule-file.ts';
import { exactTime } from '../../words.ts';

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

type Worth = { readonly sign: 'minus' | 'plus'; readonly points: number };

function worthOf(points: number): Worth {
  return { sign: points < 0 ? 'minus' : 'plus', points: Math.abs(points) };
}

/** A figure with a true minus sign. */
export function signed(points: number): string {
  return String(points).replace('-', '−');
}

/** A win, in a line of a high-score table. */
export function pointsInTime({ ms, score }: { readonly ms: number; readonly score: number }): string {
  const time = exactTime(ms);
  return score === 0
    ? time
    : t('{points} {score, plural, one {point} other {points}} in {time}', {
        points: signed(score),
        score,
        time,
      });
}

type PassWorth = Worth & { readonly when: 'any' | 'from' | 'only'; readonly pass: number };

/** `each` has a figure for each pass, and its last stands for all later ones. Those that count nothing are left out. */
function byPass(each: readonly number[], passes: number): PassWorth[] {
  const figures = each.slice(0, passes);
  const isEven = figures.every((points) => points === figures[0]);
  return figures.slice(0, isEven ? 1 : undefined).flatMap((points, at): PassWorth[] => {
    const isOpen = at === figures.length - 1 && figures.length < passes;
    return points === 0
      ? []
      : [{ ...worthOf(points), when: isEven ? 'any' : isOpen ? 'from' : 'only', pass: at + 1 }];
  });
}

export function scoringWords(rules: RuleFile): string {
  const { scoring, stock, foundations } = rules;
  if (!scoring) return '';
  const passes = stock?.to === 'waste' ? (stock.passes ?? Infinity) : 1;
  const each = (
    event: Exclude<ScoredEvent, 'turnOver' | 'win'>,
    words: (worth: Worth) => string,
  ): string | false => scoring[event] !== 0 && canScore(rules, event) && words(worthOf(scoring[event]));
  return sentences(
    t('The score starts at {points}.', { points: signed(scoring.start) }),
    each('move', (worth) => t('Each move costs {points}.', worth)),
    each('draw', (worth) =>
      stock?.to === 'columns'
        ? t('Each deal from the stock costs {points}.', worth)
        : t('Each draw costs {points}.', worth),
    ),
    each('turnUp', (worth) =>
      t('A card that turns up in the tableau {sign, select, minus {costs} other {earns}} {points}.', worth),
    ),
    each('fromWaste', (worth) =>
      t('A move from the waste to a column {sign, select, minus {costs} other {earns}} {points}.', worth),
    ),
    each('home', (worth) =>
      foundations.kind === 'pairs'
        ? t('Each card that leaves {sign, select, minus {costs} other {earns}} {points}.', worth)
        : t('Each card sent home {sign, select, minus {costs} other {earns}} {points}.', worth),
    ),
    each('streak', ({ sign, points }) =>
      t(
        'Cards played home with no draw between them {sign, select, minus {cost} other {earn}} {first}, {second}, {third} and so on.',
        { sign, first: points, second: 2 * points, third: 3 * points },
      ),
    ),
    each('back', (worth) => t('Taking a card back costs {points}.', worth)),
    each('suit', (worth) =>
      t('Each suit that leaves {sign, select, minus {costs} other {earns}} {points}.', worth),
    ),
    each('peak', (worth) =>
      t(
        'Taking a peak, which is a card that covers no other, {sign, select, minus {costs} other {earns}} {points}.',
        worth,
      ),
    ),
    ...byPass(scoring.turnOver, passes - 1).map((worth) =>
      t(
        '{when, select, only {Turning the waste over after pass {pass}} from {Turning the waste over after pass {pass} or later} other {Turning the waste over}} costs {points}.',
        worth,
      ),
    ),
    ...byPass(scoring.win, passes).map((worth) =>
      t(
        '{when, select, only {A win in pass {pass}} from {A win in pass {pass} or later} other {A win}} {sign, select, minus {costs} other {earns}} {points}.',
        worth,
      ),
    ),
    !scoring.belowZero && t('The score never goes below 0.'),
  );
}
