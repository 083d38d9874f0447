import { Crown } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../core/language.ts';
import { club } from '../host.ts';
import './player-name.css';

/** Where a name is cut short, the number that tells it from another stays. A host's has a mark that nobody can type. */
export function PlayerName({ name }: { name: string }): VNode {
  const [, stem, number] = /^([^]*?)( #\d+)?$/.exec(name)!;
  return (
    <span class="player-name">
      <bdi>{stem}</bdi>
      {number && <bdi class="name-number">{number}</bdi>}
      {club.value?.hosts?.includes(name) && (
        <span class="host-mark" role="img" aria-label={t('the club’s host')} title={t('The club’s host')}>
          <Crown size={12} strokeWidth={3} />
        </span>
      )}
    </span>
  );
}
