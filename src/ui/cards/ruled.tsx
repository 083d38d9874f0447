// The browser module of any game that is played from files of rules.
import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { translated, t } from '../../core/language.ts';
import { capitalised } from '../../core/words.ts';
import { BUILT_IN, builtInId } from '../../kits/cards/built-in/index.ts';
import type { Input } from '../../kits/cards/moves.ts';
import type { RuledTerms, Scene } from '../../kits/cards/patience.ts';
import { cardsHome, cardsToGo } from '../../kits/cards/piles.ts';
import type { RuleFile } from '../../kits/cards/rule-file/rule-file.ts';
import { type Level, rulesOf } from '../../kits/cards/ruled-level.ts';
import { ruled } from '../../kits/cards/ruled.ts';
import type { GameUi } from '../contract.ts';
import { describeDesign } from '../designed/words.ts';
import { Choice } from '../widgets/fields.tsx';
import { SourceButtons } from './chooser.tsx';
import { controlsOf } from './words/guide.ts';
import { best, cardTableUi } from './index.ts';
import { DEAL_NAMES } from './words/names.ts';
import { wordsForVariants } from './words/rules.ts';
import { pointsInTime, signed } from './words/scores.ts';

export function ruledUi(levels: Readonly<Record<string, Level>>): GameUi<Level, Input, Scene<RuledTerms>> {
  const variants = new Map(
    Object.values(levels).flatMap(({ rules }) =>
      typeof rules === 'string' ? [[rules, BUILT_IN.get(rules)!]] : [],
    ),
  );
  const files = [...variants.values()];
  const table = cardTableUi<RuledTerms>({
    patience: ruled,
    exampleMoves: '7H:3 draw AD:home 9S:4D',
    caption,
    score: ({ terms, score }) => (terms.ruleFile.scoring ? signed(score) : undefined),
  });
  const { autoPlay: _autoPlay, ...others } = table.options;
  const names = shortNames(variants);
  return {
    ...table,
    // Only where suits are built up is any card sure to be safe.
    options: files.some(({ foundations }) => foundations.kind === 'suits') ? table.options : others,
    guide: {
      ...wordsForVariants([...variants].map(([id, rules]) => [names.get(id)!, rules])),
      ...controlsOf(files),
    },
    chooser(host, level, begin) {
      render(<Chooser names={names} level={level} begin={begin} />, host);
      return () => render(null, host);
    },
    describe(key) {
      const [id = '', source = ''] = key.split(' ');
      const file = BUILT_IN.get(id);
      if (!file) return describeDesign(key);
      const detail = DETAILS[source] ?? t('can be won');
      if (variants.size === 1) return { name: DEAL_NAMES[source] ?? source, detail };
      return { name: names.get(id) ?? translated(file.name), detail: GRADED[source] ?? detail };
    },
    brief: pointsInTime,
    statistics: (plays, key) => [
      ...table.statistics(plays, key),
      ...(plays.some(({ score }) => score !== 0)
        ? [[t('Best score'), best(plays, Math.max, ({ score }) => score, signed)] as const]
        : []),
    ],
  };
}

const DETAILS: Readonly<Record<string, string>> = {
  shuffled: t('any shuffle'),
  chosen: t('a deal of your own'),
};
const GRADED: Readonly<Record<string, string>> = {
  easy: t('easy, can be won'),
  medium: t('medium, can be won'),
  hard: t('hard, can be won'),
};

/** Variants that all share the words before a comma go by what follows it. */
function shortNames(variants: ReadonlyMap<string, RuleFile>): Map<string, string> {
  const split = [...variants].map(([id, file]) => {
    const name = translated(file.name);
    return { id, name, parts: name.split(/[,،，] ?/) };
  });
  const areKin = split.every(({ parts }) => parts.length === 2 && parts[0] === split[0]!.parts[0]);
  return new Map(split.map(({ id, name, parts }) => [id, areKin ? capitalised(parts[1]!) : name]));
}

function caption({ terms, piles, pass }: Scene<RuledTerms>): string {
  const { stock, foundations, pack, win } = terms.ruleFile;
  if (stock?.to === 'waste' && stock.passes !== null && stock.passes > 1)
    return t('Pass {pass} of {passes}', { pass, passes: stock.passes });
  if (foundations.kind === 'one-pile')
    return t('{count, plural, one {# card} other {# cards}} to go', { count: cardsToGo(piles, win) });
  const done = foundations.kind === 'whole-suits' ? cardsHome(piles) / pack.ranks : 0;
  return done > 0
    ? t('{done} of {count, plural, one {# suit} other {# suits}}', {
        done,
        count: pack.copies * pack.suits.length,
      })
    : '';
}

type ChooserProps = {
  readonly names: ReadonlyMap<string, string>;
  readonly level: Level;
  readonly begin: (level: Level) => void;
};

function Chooser({ names, level, begin }: ChooserProps): VNode {
  const present = builtInId(rulesOf(level))!;
  const [variant, setVariant] = useState(present);
  return (
    <div class="level-chooser">
      {names.size > 1 && (
        <Choice label={t('Game')} choices={[...names]} value={variant} onChange={setVariant} />
      )}
      <SourceButtons
        current={variant === present ? level.source : undefined}
        deal={(source) => begin({ rules: variant, source })}
      />
    </div>
  );
}
