import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../core/bad-input.ts';
import { dailyTable, type Day } from '../../core/daily.ts';
import { digest } from '../../core/digest.ts';
import { t } from '../../core/language.ts';
import { withCommas } from '../../core/words.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { sentence } from '../../ui/words.ts';
import { Standings } from '../scores/tables.tsx';
import { CopyField } from '../base/page/copy-field.tsx';
import type { Site } from '../base/site.ts';
import { inProgress } from '../base/storage/saved-play.ts';
import { dayInWords } from '../base/days.ts';
import { setupOn } from './opening.ts';
import type { Standing } from './results.ts';

export function ShareDialog({ text, onClose }: { text: string; onClose: () => void }): VNode {
  return (
    <Dialog title={t('Share your day')} onClose={onClose}>
      <CopyField label={t('Your result, with no spoilers')} text={text} action={t('Copy')} share={{ text }} />
    </Dialog>
  );
}

type TableProps = {
  readonly site: Site;
  readonly box: GameBox;
  readonly day: Day;
  readonly standing: Standing;
  readonly onClose: () => void;
};

/** The server's table of the deal that the player won, or else of the one that they would be given. */
export function TableDialog({ site, box, day, standing: { tries, win }, onClose }: TableProps): VNode {
  const [found, setFound] = useState<{ ui: GameUi; table: string } | { fault: string }>();
  useLayoutEffect(() => {
    const closed = new AbortController();
    Promise.all([
      box.open(),
      win?.setupDigest ?? setupOn(site, box.id, day, closed.signal).then(digest),
    ]).then(
      ([ui, setupDigest]) => setFound({ ui, table: dailyTable(day, setupDigest) }),
      (error: unknown) => setFound({ fault: sentence(messageOf(error)) }),
    );
    return () => closed.abort();
  }, []);

  const hasTried = !tries.every(inProgress);
  return (
    <Dialog
      title={withCommas([box.title, dayInWords(day, { day: 'numeric', month: 'short' })])}
      onClose={onClose}
    >
      {found && 'ui' in found ? (
        <Standings site={site} gameId={box.id} {...found} proof="replayed" unwatchable={!hasTried} />
      ) : (
        <p class="soft">{found?.fault ?? t('Fetching the table…')}</p>
      )}
      <small>
        {t('The server checked the deal and the moves, but not the clock.')}{' '}
        {!hasTried && t('You can watch these games once you have had your own try.')}
      </small>
    </Dialog>
  );
}
