import { DIFFICULTIES } from '../../../../core/difficulty.ts';
import { t, worded } from '../../../../core/language.ts';
import { sentences } from '../../../../core/words.ts';
import { problemsOf } from '../../../../kits/cards/rule-file/problems.ts';
import type { Draft, Finding } from '../../../../ui/designer.ts';
import { sentence } from '../../../../ui/words.ts';
import { dealsIn, type Report, winnableShare } from '../../solver/playtest.ts';
import { designIn } from './draft.ts';
import type { Field } from './field.ts';
import { sectionsOf } from './sections.ts';

/** Each names its field as the form does, and has that field's path as its key. */
export function problems(draft: Draft): Finding[] {
  const design = designIn(draft);
  const fields = sectionsOf(design).flatMap((section) => section.fields);
  /** The narrowest that holds this part of the file. */
  const fieldOf = (path: string): Field | undefined =>
    fields
      .filter((field) => `${path}.`.startsWith(`${field.path}.`))
      .toSorted((a, b) => b.path.length - a.path.length)[0];
  return problemsOf(design).map(({ path, message }) => {
    const [, row] = /^tableau\.rows\.(\d+)$/.exec(path.join('.')) ?? [];
    const whole = `"${path.join('.')}"`;
    const subject =
      row === undefined ? whole : t('Row {row} of {field}', { row: Number(row) + 1, field: whole });
    const text = worded({ ...message, values: { ...message.values, field: subject } }).replaceAll(
      /"([\w.]+)"/g,
      (quoted, named: string) => {
        const field = fieldOf(named);
        return field ? t('“{label}”', { label: field.label }) : quoted;
      },
    );
    return {
      tone: 'fault',
      blocks: true,
      text: sentence(text),
      keys: [fieldOf(path.join('.'))?.path ?? ''],
    };
  });
}

/** Enough deals without a win to say that the rules are the cause. */
const TELLING_DEALS = 20;

export function findings({ source }: Draft, report: Report): Finding[] {
  const [low, high] = winnableShare(report);
  const deals = dealsIn(report);
  // Rounded outwards, so that the interval never claims too much.
  const [from, to] = [Math.floor(1000 * low) / 10, Math.ceil(1000 * high) / 10];
  const undecided = Math.ceil((1000 * report.undecided) / deals) / 10;
  const share = t(
    '{from, number}% to {to, number}% of deals can be won (95% interval; {deals, plural, one {# deal} other {# deals}} tried, {undecided, number}% undecided).',
    { from, to, deals, undecided },
  );
  const isBarren = report.solved === 0 && deals >= TELLING_DEALS;
  const isGraded = DIFFICULTIES.some((grade) => grade === source);
  const text = sentences(
    isBarren && t('No win found.'),
    share,
    isBarren && isGraded && t('To play it anyway, choose “Any shuffle” under About.'),
  );
  return [{ tone: report.solved > 0 ? 'good' : 'warning', text }];
}
