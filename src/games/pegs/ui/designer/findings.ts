import { t } from '../../../../core/language.ts';
import { decimal, sentences } from '../../../../core/words.ts';
import type { Draft, Finding } from '../../../../ui/designer.ts';
import { gradeWords } from '../../../../ui/designed/words.ts';
import { colourOf } from '../../rules/objects.ts';
import type { Report } from '../../solver/report.ts';
import { clashesOf } from './draft/clashes.ts';
import { type Plan, planOf, settingsOf } from './draft/draft.ts';

export function problems(draft: Draft): Finding[] {
  const plan = planOf(draft);
  return [...colourProblems(plan, draft), ...motionProblems(plan)];
}

function colourProblems({ objects }: Plan, draft: Draft): Finding[] {
  const { goal, scoring, power } = settingsOf(draft);
  const colours = new Set([...objects.values()].flatMap((object) => colourOf(object) ?? []));
  if (colours.size === 0)
    return [{ tone: 'fault', text: t('There are no pegs yet. Tap the field to add one.') }];
  if (!colours.has('orange') && goal === 'orange')
    return [{ tone: 'fault', text: t('There is no orange peg to clear.') }];
  const warnings = [
    !colours.has('orange') &&
      (scoring
        ? t('With no orange peg, the multiplier never grows.')
        : t('With no orange peg, every peg must be hit.')),
    power && !colours.has('green') && t('With no green peg, the power is never used.'),
  ];
  return warnings.flatMap((text): Finding[] => (text ? [{ tone: 'warning', text }] : []));
}

function motionProblems(plan: Plan): Finding[] {
  const { overlaps, exits, isUnsure } = clashesOf(plan);
  const found: Finding[] = [];
  if (overlaps) {
    const text = t('The objects ringed in red run into each other, as at {seconds} s.', {
      seconds: decimal(overlaps.seconds, 1),
    });
    found.push({ tone: 'warning', text, keys: overlaps.keys });
  }
  if (isUnsure && !overlaps)
    found.push({
      tone: 'warning',
      text: t('Too much moves here to be sure that nothing runs into anything else.'),
    });
  if (exits) {
    const text = t('What is ringed in red leaves the field, first at {seconds} s.', {
      seconds: decimal(exits.seconds, 1),
    });
    found.push({ tone: 'warning', text, keys: exits.keys });
  }
  return found;
}

export function findings(
  draft: Draft,
  { verdict, difficulty, shots, winRate, unreached }: Report,
): Finding[] {
  const { objects, groups } = planOf(draft);
  const count = shots.length;
  const win = settingsOf(draft).duel
    ? t('Two computers played it out. The grade is for one player with both sides’ shots.')
    : groups.size > 0
      ? t('It can be won in {count, plural, one {# shot} other {# shots}}, with good timing.', { count })
      : t('It can be won in {count, plural, one {# shot} other {# shots}}.', { count });
  const result: Finding =
    verdict === 'solved'
      ? { tone: 'good', text: sentences(win, gradeWords(difficulty, winRate)) }
      : { tone: 'warning', text: t('The play-tester found no way to win.') };
  if (unreached.length === 0) return [result];
  const keys = [...objects.keys()];
  const text = t('No shot reached {count, plural, one {# peg} other {# pegs}}, ringed in red.', {
    count: unreached.length,
  });
  return [result, { tone: 'warning', text, keys: unreached.map((index) => keys[index]!) }];
}
