import { render } from 'preact';
import { translated, t } from '../../../../core/language.ts';
import { type Level, ownLevel, rulesOf } from '../../../../kits/cards/ruled-level.ts';
import { UNTITLED } from '../../../../ui/designed/words.ts';
import type { Designer } from '../../../../ui/designer.ts';
import { game } from '../../game.ts';
import type { Report } from '../../solver/playtest.ts';
import { draftOf, levelIn, TRIMMINGS } from './draft.ts';
import { findings, problems } from './findings.ts';
import { RulesDesigner } from './view.tsx';

const [first, ...others] = Object.values(game.levels).map((level) => {
  const rules = rulesOf(level);
  return {
    label: translated(rules.name),
    level: ownLevel({ ...rules, name: UNTITLED, about: '' }, level.source),
  };
});

export const designer: Designer<Level, Report> = {
  blanks: [first!, ...others],
  keys: [
    [t('Tab'), t('Go to the next field')],
    [t('Arrows'), t('Change a field, or move about a shape')],
    [t('Space'), t('Lay a card of a shape, or take it away')],
  ],
  open: draftOf,
  build: levelIn,
  problems,
  findings,
  trimmings: TRIMMINGS,
  view(host, bench) {
    const stop = bench.watch((draft, found, report) =>
      render(
        <RulesDesigner
          draft={draft}
          findings={found}
          report={report}
          commit={(change, run) => bench.commit(change, run)}
        />,
        host,
      ),
    );
    return () => {
      stop();
      render(null, host);
    };
  },
};
