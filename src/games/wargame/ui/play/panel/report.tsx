import { ChevronLeft, ChevronRight, RotateCcw, Trophy, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { DiceCheck } from '../../../../../ui/widgets/dice-check.tsx';
import { checkDice } from '../../../rules/combat/dice.ts';
import type { Scene } from '../../../rules/scene.ts';
import { Badge } from '../../../../../maps/ui/table/badge.tsx';
import { wholeReports } from '../reports/phase-reports.ts';
import { type Row as Sum, sumsOf } from '../reports/sums.ts';
import { folded, type Item } from '../reports/news.ts';
import { MOST_ITEMS } from '../turn/open-reports.ts';
import type { TurnFlow } from '../turn/turn-flow.ts';

const TOPICS: Readonly<Record<NonNullable<Item['topic']>, (count: number) => string>> = {
  arrived: (count) => t('{count} units arrived', { count }),
  'took replacements': (count) => t('{count} units took replacements', { count }),
  'were sighted': (count) => t('{count} units were sighted', { count }),
  'stopped short': (count) => t('{count} units stopped short', { count }),
  'made no attack': (count) => t('{count} units made no attack', { count }),
};

/** A finished game has every turn's report, to leaf through. */
export function Reports({ flow }: { flow: TurnFlow }): VNode {
  const { openReports, controller } = flow;
  const { scene } = controller;
  const [reports, news] = [openReports.reports.value, openReports.news.value];
  const { turn, phase } = reports.at(-1)!;
  const leaf = (by: number): { disabled: boolean; onClick: () => void } => {
    const others = wholeReports(scene).filter((report) => report.turn === turn + by);
    return { disabled: others.length === 0, onClick: () => openReports.open(others, others) };
  };
  const leafs = scene.ending && !flow.holdsResult.value;
  return (
    <div class="war-card">
      <div class="war-title war-report-title">
        <h2>{t('Turn {turn} report', { turn })}</h2>
        {leafs && <IconButton icon={ChevronLeft} label={t('The turn before')} {...leaf(-1)} />}
        {leafs && <IconButton icon={ChevronRight} label={t('The turn after')} {...leaf(1)} />}
        <IconButton
          icon={RotateCcw}
          label={t('Watch it again')}
          onClick={() => void openReports.watch(reports)}
        />
        {flow.holdsResult.value && (
          <Button icon={Trophy} look="primary" onClick={() => openReports.close()}>
            {t('Result')}
          </Button>
        )}
        {!scene.ending && (
          <IconButton icon={X} label={t('Close the report')} onClick={() => flow.toggleReport()} />
        )}
      </div>
      {news.length === 0 && (
        <p class="soft">
          {scene.seat === null && !scene.clear
            ? t('Onlookers see the units when the game is over.')
            : t('All quiet: no battles, and nothing new in sight.')}
        </p>
      )}
      <ul key={phase} class="war-list war-news" aria-label={t('Report')}>
        {folded(news).map((items, index) =>
          items.length === 1 ? (
            <Row key={index} flow={flow} item={items[0]!} />
          ) : (
            <li key={index}>
              <details>
                <summary>{TOPICS[items[0]!.topic!](items.length)}</summary>
                <ul>
                  {items.map((item, place) => (
                    <Row key={place} flow={flow} item={item} />
                  ))}
                </ul>
              </details>
            </li>
          ),
        )}
      </ul>
      {news.length === MOST_ITEMS && (
        <small>{t('Only the first {most} items are listed.', { most: MOST_ITEMS })}</small>
      )}
    </div>
  );
}

function Row({
  flow,
  item: { side, hex, headline, detail, account },
}: {
  flow: TurnFlow;
  item: Item;
}): VNode {
  const { scene } = flow.controller;
  const [showsSums, setShowsSums] = useState(false);
  return (
    <li class={account && 'war-battle'}>
      <button type="button" onClick={() => flow.goTo(hex)}>
        <Badge sides={scene.sides} seat={side} />
        <span>
          <strong>{headline}</strong> <small>{detail}</small>
        </span>
      </button>
      {account && (
        <button
          type="button"
          class="war-why"
          aria-expanded={showsSums}
          onClick={() => setShowsSums(!showsSums)}
        >
          <strong dir="ltr">{scene.rules.combat.columns[account.battle.column]}</strong>{' '}
          <small>{t('Sums')}</small>
        </button>
      )}
      {account && showsSums && <Sums rows={sumsOf(scene, account)} reveals />}
    </li>
  );
}

/** With `reveals`, it scrolls into sight. */
export function Sums({ rows, reveals }: { rows: readonly Sum[]; reveals?: boolean }): VNode {
  const list = useRef<HTMLDListElement>(null);
  useLayoutEffect(() => {
    if (reveals) list.current?.scrollIntoView({ block: 'nearest' });
  }, [reveals]);
  return (
    <dl ref={list} class="war-sums">
      {rows.map(([what, sum], index) => (
        <div key={index}>
          <dt>{what}</dt> <dd>{sum}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Dice({ scene }: { scene: Scene }): VNode {
  const { fair, rolls } = useMemo(() => checkDice(scene), [scene]);
  const also = rolls > 0 ? t('the same die for each battle') : undefined;
  return (
    <DiceCheck seal={scene.game} opened={scene.ending ? { key: scene.ending.key, fair, also } : undefined} />
  );
}
