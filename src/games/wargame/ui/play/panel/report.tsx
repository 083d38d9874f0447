import { ChevronLeft, ChevronRight, RotateCcw, ShieldAlert, ShieldCheck, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { IconButton } from '../../../../../ui/widgets/button.tsx';
import type { Scene } from '../../../rules/scene.ts';
import { checkDice } from '../../dice-check.ts';
import { Badge } from '../../pieces.tsx';
import { firstNews } from '../news.ts';
import type { Staff } from '../staff.ts';

const MOST_ITEMS = 100;

/** A finished game has every turn's report, to leaf through. */
export function Reports({ staff }: { staff: Staff }): VNode {
  const { scene } = staff.command;
  const reports = staff.reading.value;
  const { turn } = reports.at(-1)!;
  const news = useMemo(() => firstNews(scene, reports, MOST_ITEMS), [reports]);
  const leaf = (by: number): { disabled: boolean; onClick: () => void } => {
    const others = scene.reports.filter((report) => report.turn === turn + by);
    const onClick = (): void => {
      staff.reading.value = others;
      void staff.watch(others);
    };
    return { disabled: others.length === 0, onClick };
  };
  return (
    <div class="war-card">
      <div class="war-title">
        <h2>Turn {turn} report</h2>
        {scene.ending && <IconButton icon={ChevronLeft} label="The turn before" {...leaf(-1)} />}
        {scene.ending && <IconButton icon={ChevronRight} label="The turn after" {...leaf(1)} />}
        <IconButton icon={RotateCcw} label="Watch it again" onClick={() => void staff.watch(reports)} />
        {!scene.ending && (
          <IconButton icon={X} label="Close the report" onClick={() => staff.toggleReport()} />
        )}
      </div>
      {news.length === 0 && <p class="soft">All quiet: no battles, and nothing new in sight.</p>}
      <ul class="war-list" aria-label="Report">
        {news.map(({ side, hex, headline, detail }, index) => (
          <li key={index}>
            <button type="button" onClick={() => staff.goTo(hex)}>
              <Badge sides={scene.sides} seat={side} />
              <span>
                <strong>{headline}</strong> <small>{detail}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {news.length === MOST_ITEMS && <small>Only the first {MOST_ITEMS} items are listed.</small>}
    </div>
  );
}

export function DiceCheck({ scene }: { scene: Scene }): VNode {
  const { fair, rolls } = useMemo(() => checkDice(scene), [scene]);
  return (
    <div class="war-dice" role="group" aria-label="The dice">
      {scene.ending ? (
        <>
          <h2 class={fair ? undefined : 'fault'}>
            {fair ? <ShieldCheck size={20} /> : <ShieldAlert size={20} />}
            {fair ? 'The dice were fair' : 'The dice do not check'}
          </h2>
          <small>
            {fair
              ? `This key fits the seal shown since turn 1${rolls > 0 ? ', and gives the same die for each battle' : ''}.`
              : 'This key does not fit the seal shown since turn 1, or does not give the dice that were rolled.'}
          </small>
          <p>
            Key <code>{scene.ending.key}</code>
          </p>
        </>
      ) : (
        <>
          <h2>The dice</h2>
          <small>
            Every die follows from a secret key. The key is shown at the end, and checked against this seal.
          </small>
        </>
      )}
      <p>
        Seal (SHA-256) <code>{scene.game}</code>
      </p>
    </div>
  );
}
