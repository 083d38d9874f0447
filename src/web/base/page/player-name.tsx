import { Crown } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../core/language.ts';
import { club } from '../host.ts';
import './player-name.css';

/**
 * A host's name has a mark that nobody can type. One that is kept `onOneLine` may be cut short, but never by the number
 * that tells it from another.
 */
export function PlayerName({ name, onOneLine }: { name: string; onOneLine?: boolean }): VNode {
  const [, stem, number] = /^([^]*?)( #\d+)?$/.exec(name)!;
  return (
    <span class={onOneLine ? 'player-name on-one-line' : 'player-name'}>
      <bdi>{stem}</bdi>
      {number && <bdi>{number}</bdi>}
      {club.value?.hosts?.includes(name) && (
        <span class="host-mark" role="img" aria-label={t('the club’s host')} title={t('The club’s host')}>
          <Crown size={12} strokeWidth={3} />
        </span>
      )}
    </span>
  );
}
