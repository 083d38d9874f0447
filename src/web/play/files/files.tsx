import { Download, Library, LoaderCircle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../core/bad-input.ts';
import type { GameFiles, Recording } from '../../../core/contract.ts';
import { t } from '../../../core/language.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { Dialog } from '../../../ui/widgets/dialog.tsx';
import { PasteBox } from '../../../ui/widgets/paste-box.tsx';
import { sentence } from '../../../ui/words.ts';
import { ARCHIVE, OPENED_REPLAY } from '../../base/addresses.ts';
import { download, nameOf } from '../../base/page/download.ts';
import { handedOver, importFile } from '../live/handed-over.ts';
import { longWork, notify, notifyFault } from '../../base/page/notify.ts';
import { goTo } from '../../base/page/router.ts';
import type { Site } from '../../base/site.ts';
import type { Session } from '../live/session.ts';
import './files.css';

type Props = { readonly words: GameFiles; readonly onClose: () => void };

/** A setup goes on the table, and a replay to the replay page. */
async function open(session: Session, words: GameFiles, file: Blob, signal: AbortSignal): Promise<void> {
  const { setup, recording } = await importFile(session.site, session.game.id, file, signal);
  if (recording) {
    handedOver.recording = recording;
    goTo(OPENED_REPLAY);
  } else {
    await session.playSetup(setup);
    notify(words.opened);
  }
}

function couldNotOpen(file: Blob): string {
  return file instanceof File
    ? t('Could not open {name}', { name: file.name })
    : t('Could not open the pasted text');
}

export function openDropped(session: Session, words: GameFiles, file: Blob): void {
  longWork(t('Opening…'), (signal) => open(session, words, file, signal)).catch((error: unknown) =>
    notifyFault(couldNotOpen(file), error),
  );
}

export function OpenDialog({ session, words, onClose }: Props & { session: Session }): VNode {
  const [busy, work] = useWork(t('Opening…'));

  async function use(file: Blob): Promise<void> {
    try {
      await work((signal) => open(session, words, file, signal));
      onClose();
    } catch (error) {
      throw new Error(t('{part}: {fault}', { part: couldNotOpen(file), fault: messageOf(error) }), {
        cause: error,
      });
    }
  }

  return (
    <Dialog title={t('Open a board or replay')} onClose={onClose}>
      <p>{words.opens}</p>
      <PasteBox
        label={t('Paste it here')}
        example={words.example}
        action={t('Open this text')}
        use={(text) => use(new Blob([text]))}
        useFile={use}
      />
      {busy}
      {words.replays && (
        <Button icon={Library} look="quiet" href={ARCHIVE}>
          {t('A folder of replays, as one archive')}
        </Button>
      )}
      <small class="wide-only">
        {t('You can also drop a file on the table, or paste there, at any time.')}
      </small>
    </Dialog>
  );
}

/** A file tells a play's secrets, so one that is still going on pays for it as for a hint. */
export function ExportPlay({ session, ...props }: Props & { session: Session }): VNode {
  const { local } = session.current.peek();
  const costs = !local.over.peek() && !local.play.recording().assisted;
  const take = (): Recording => {
    local.markAssisted();
    return local.play.recording();
  };
  const caution = t(
    'A file gives the whole board away. If you export now, this game counts as assisted, and sets no record.',
  );
  return <ExportDialog {...props} site={session.site} take={take} caution={costs ? caution : undefined} />;
}

type ExportProps = Props & {
  readonly site: Site;
  /** Called only once a format has been chosen. */
  readonly take: () => Recording;
  /** What exporting costs. */
  readonly caution?: string | undefined;
};

export function ExportDialog({ site, words, take, caution, onClose }: ExportProps): VNode {
  const [busy, work] = useWork(t('Writing…'));
  const [fault, setFault] = useState<string>();

  async function save(format: string): Promise<void> {
    try {
      const recording = take();
      const file = await work((signal) =>
        site.workers.run((jobs) => jobs.exportFile(format, recording), signal),
      );
      download(`${nameOf(recording)}.${format}`, file);
      onClose();
    } catch (error) {
      setFault(sentence(t('Could not export it: {error}', { error: messageOf(error) })));
    }
  }

  return (
    <Dialog title={t('Export')} onClose={onClose}>
      {caution && <p>{caution}</p>}
      <div class="file-formats">
        {words.exports.map(([format, name, keeps]) => (
          <Button key={format} icon={Download} onClick={() => void save(format)}>
            <span>
              {name} <small>{keeps}</small>
            </span>
          </Button>
        ))}
      </div>
      {busy}
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
    </Dialog>
  );
}

type Work = <T>(job: (signal: AbortSignal) => Promise<T>) => Promise<T>;

/** A notice would lie behind the dialog, so the dialog shows its own progress. Closing it cancels. */
function useWork(label: string): [progress: VNode | false, work: Work] {
  const closed = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => closed.abort(), [closed]);
  const [jobs, setJobs] = useState(0);
  const work: Work = (job) => {
    setJobs((count) => count + 1);
    return job(closed.signal).finally(() => setJobs((count) => count - 1));
  };
  const progress = jobs > 0 && (
    <p class="file-progress" role="status">
      <LoaderCircle class="spinning" size={20} /> {label} {t('Close this to cancel.')}
    </p>
  );
  return [progress, work];
}
