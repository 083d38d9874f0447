import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { useId } from '../../../ui/use-id.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import './short-list.css';

/** So many leave the games in sight on a phone. */
const SHOWN_AT_FIRST = 3;

type Props = {
  readonly title: string;
  readonly rows: readonly VNode[];
  /** How many of the first must be shown, however many that is. */
  readonly urgent?: number;
};

/** The first few of a player's games or matches, with a button for the rest. */
export function ShortList({ title, rows, urgent = 0 }: Props): VNode | null {
  const [isWhole, setWhole] = useState(false);
  const [titleId, few] = [useId(), Math.max(SHOWN_AT_FIRST, urgent)];
  if (rows.length === 0) return null;
  return (
    <section class="short-list" aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {rows.length > few && (
        <Button look="quiet" onClick={() => setWhole(!isWhole)}>
          {isWhole ? t('Show fewer') : t('Show all {count}', { count: rows.length })}
        </Button>
      )}
      <ul>{isWhole ? rows : rows.slice(0, few)}</ul>
    </section>
  );
}
