// The browser module of any game that is played from files of rules.
import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, counted } from '../../core/words.ts';
import { BUILT_IN } from '../../kits/cards/built-in/index.ts';
import type { Input } from '../../kits/cards/moves.ts';
import type { RuledTerms, Scene } from '../../kits/cards/patience.ts';
import { cardsHome, cardsToGo } from '../../kits/cards/piles.ts';
import type { RuleFile } from '../../kits/cards/rule-file/rule-file.ts';
import { type Level, rulesOf } from '../../kits/cards/ruled-level.ts';
import { ruled } from '../../kits/cards/ruled.ts';
import type { GameUi } from '../contract.ts';
import { describeDesign } from '../designed/words.ts';
import { Choice, Select } from '../widgets/fields.tsx';
import { exactTime } from '../words.ts';
import { SourceButtons } from './chooser.tsx';
import { controlsOf } from './guide.ts';
import { best, cardTableUi } from './index.ts';
import { SOURCE_NAMES } from './look/words.ts';
import { wordsForVariants } from './rule-words.ts';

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
      const name = names.get(id) ?? BUILT_IN.get(id)?.name;
      if (name === undefined) return describeDesign(key);
      const deal = SOURCES[source] ?? source;
      const detail =
        source === 'shuffled' ? 'any shuffle' : source === 'chosen' ? 'a deal of your own' : 'can be won';
      if (variants.size === 1) return { name: deal, detail };
      return { name, detail: detail === 'can be won' ? `${deal.toLowerCase()}, ${detail}` : detail };
    },
    brief: ({ ms, score }) => (score === 0 ? exactTime(ms) : `${signed(score)} points in ${exactTime(ms)}`),
    statistics: (plays, key) => [
      ...table.statistics(plays, key),
      ...(plays.some(({ score }) => score !== 0)
        ? [['Best score', best(plays, Math.max, ({ score }) => score, signed)] as const]
        : []),
    ],
  };
}

const SOURCES: Readonly<Record<string, string>> = { ...SOURCE_NAMES, chosen: 'Custom' };

function signed(points: number): string {
  return String(points).replace('-', '−');
}

/** Variants that all share the words before a comma go by what follows it. */
function shortNames(variants: ReadonlyMap<string, RuleFile>): Map<string, string> {
  const split = [...variants].map(([id, { name }]) => ({ id, name, parts: name.split(', ') }));
  const areKin = split.every(({ parts }) => parts.length === 2 && parts[0] === split[0]!.parts[0]);
  return new Map(split.map(({ id, name, parts }) => [id, areKin ? capitalised(parts[1]!) : name]));
}

function caption({ terms, piles, pass }: Scene<RuledTerms>): string {
  const { stock, foundations, pack, win } = terms.ruleFile;
  if (stock?.to === 'waste' && (stock.passes ?? 1) > 1) return `Pass ${pass} of ${stock.passes}`;
  if (foundations.kind === 'one-pile') return `${counted(cardsToGo(piles, win), 'card')} to go`;
  const done = foundations.kind === 'whole-suits' ? cardsHome(piles) / pack.ranks : 0;
  return done > 0 ? `${done} of ${counted(pack.copies * pack.suits.length, 'suit')}` : '';
}

type ChooserProps = {
  readonly names: ReadonlyMap<string, string>;
  readonly level: Level;
  readonly begin: (level: Level) => void;
};

const MOST_SIDE_BY_SIDE = 4;

function Chooser({ names, level, begin }: ChooserProps): VNode {
  const present = typeof level.rules === 'string' ? level.rules : '';
  const [variant, setVariant] = useState(present);
  const Picker = names.size > MOST_SIDE_BY_SIDE ? Select : Choice;
  const own = present === '' ? [['', rulesOf(level).name] as const] : [];
  return (
    <div class="level-chooser">
      {names.size > 1 && (
        <Picker label="Game" choices={[...own, ...names]} value={variant} onChange={setVariant} />
      )}
      <SourceButtons
        current={variant === present ? level.source : undefined}
        deal={(source) => begin(variant === present ? { ...level, source } : { rules: variant, source })}
      />
    </div>
  );
}
