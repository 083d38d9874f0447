import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../core/language.ts';
import type { GameBox } from '../../../ui/contract.ts';
import { IconButton } from '../../../ui/widgets/button.tsx';
import { clockTime, dateAndTime } from '../../../ui/words.ts';
import { resumeAddress } from '../../base/addresses.ts';
import { ShortList } from './short-list.tsx';
import { originOf } from './words.ts';
import { notify } from '../../base/page/notify.ts';
import type { Site } from '../../base/site.ts';
import type { PlayStore } from '../../base/storage/play-store.ts';
import type { Summary } from '../../base/storage/saved-play.ts';
import { useSetup, useTableName } from './use-table-name.ts';

export function InProgress({ site, plays }: { site: Site; plays: readonly Summary[] }): VNode {
  // A play whose game the server no longer has stays in the store, and shows again when the game is back.
  const lines = plays.flatMap((play) => {
    const box = site.boxes.find(({ id }) => id === play.game);
    return box ? <Unfinished key={play.id} play={play} box={box} store={site.plays} /> : [];
  });
  return <ShortList title={t('In progress')} rows={lines} />;
}

function Unfinished({ play, box, store }: { play: Summary; box: GameBox; store: PlayStore }): VNode {
  const name = useTableName(box, play.table, useSetup(store, play.id));
  const title = [box.title, name, originOf(play)].filter(Boolean).join(' · ');

  function giveUp(): void {
    void store.setGivenUp(play.id, true);
    notify(t('Game given up.'), {
      action: [t('Bring it back'), () => void store.setGivenUp(play.id, false)],
    });
  }

  return (
    <li>
      <a href={resumeAddress(play)}>
        <img src={box.picture} alt="" width={56} height={56} />
        <span>
          <strong>{title}</strong>{' '}
          <small>
            {t('{ms} played, {moves, plural, one {# move} other {# moves}}', {
              ms: clockTime(play.ms),
              moves: play.moves,
            })}
          </small>{' '}
          <small class="when">{dateAndTime(play.playedAt)}</small>
        </span>
      </a>
      <IconButton icon={X} label={t('Give up {title}', { title })} onClick={giveUp} />
    </li>
  );
}
