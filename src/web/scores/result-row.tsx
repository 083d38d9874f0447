import { Film } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import type { GameUi } from '../../ui/contract.ts';
import { IconButton } from '../../ui/widgets/button.tsx';
import { dateAndTime, dateOnly } from '../../ui/words.ts';
import { replayAddress } from '../base/addresses.ts';
import type { Site } from '../base/site.ts';
import type { Summary } from '../base/storage/saved-play.ts';
import { useSetup } from '../play/records/use-table-name.ts';

type Props = {
  readonly site: Site;
  readonly ui: GameUi;
  readonly play: Summary;
  readonly text: string;
  /** Goes before the date. */
  readonly note?: string | undefined;
};

export function ResultRow({ site, ui, play, text, note }: Props): VNode {
  const { name } = ui.describe(play.table, useSetup(site.plays, play.id));
  const isNamed = name !== ui.describe(play.table).name;
  return (
    <li>
      <span>
        <strong>{text}</strong>{' '}
        <small>
          {[isNamed && name, note, (note ? dateOnly : dateAndTime)(play.playedAt)]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </span>
      <IconButton icon={Film} label={t('Watch: {text}', { text })} href={replayAddress(play)} />
    </li>
  );
}
