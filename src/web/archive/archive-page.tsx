import { Files, FolderOpen, Library, type LucideIcon, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BadInput } from '../../core/bad-input.ts';
import { t } from '../../core/language.ts';
import { parseRecording } from '../../core/recording.ts';
import type { Archive, ArchivedReplay } from '../../ui/archive.ts';
import { keepFocus } from '../../ui/keep-focus.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { sentence } from '../../ui/words.ts';
import { profile } from '../base/client/profile.ts';
import { Awaited } from '../base/page/awaited.tsx';
import { announce, notify, notifyFault } from '../base/page/notify.ts';
import { Page } from '../base/page/page.tsx';
import { goTo } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { ARCHIVE } from '../base/addresses.ts';
import { viewerOf } from '../play/replay/replay-page.tsx';
import { gather, type Gathered } from './gather.ts';
import { forgetArchive, keepArchive, keptArchive } from './kept.ts';
import { noReplays, openArchive, takeAsked } from './open.ts';
import { readerFor } from './reader.ts';
import './archive.css';

type Shown = { readonly gathered: Gathered; readonly archive: Archive };

export async function openArchivePage(site: Site, fragment: URLSearchParams): Promise<VNode> {
  const name = fragment.get('file');
  const failure = t('This replay could not be opened');
  if (name !== null)
    return <Awaited load={() => replayOf(site, name, fragment.has('review'))} failure={failure} />;
  const owner = profile.peek()?.id;
  const gathered = await keptArchive(owner);
  const archive = gathered && (await readerFor(site, gathered.game))?.archive;
  const kept = gathered && archive?.version === gathered.version ? { gathered, archive } : undefined;
  return <ArchivePage site={site} owner={owner} kept={kept} />;
}

async function replayOf(site: Site, name: string, reviewing: boolean): Promise<VNode> {
  const replay = (await keptArchive(profile.peek()?.id))?.replays.find((each) => each.name === name);
  if (!replay) throw new BadInput(t('it is not in the archive that is open. Open its folder again'));
  return viewerOf(site, parseRecording(JSON.parse(replay.recording)), reviewing);
}

type PageProps = { site: Site; owner: string | undefined; kept: Shown | undefined };

function ArchivePage({ site, owner, kept }: PageProps): VNode {
  const [shown, setShown] = useState(kept);
  const [asked] = useState(takeAsked);
  const [stop] = useState(() => new AbortController());
  /** How many files have been read, while that goes on. */
  const [done, setDone] = useState(asked && 0);

  useLayoutEffect(() => {
    if (!asked) return undefined;
    const { reader, folder } = asked;
    site.workers
      .run(
        (jobs) => gather(jobs, reader, folder, (count) => stop.signal.aborted || setDone(count)),
        stop.signal,
      )
      .then(async (gathered) => {
        await keepArchive(owner, gathered);
        setShown({ gathered, archive: reader.archive });
        announce(
          t('Opened {count, plural, one {# replay} other {# replays}}.', { count: gathered.replays.length }),
        );
      })
      .catch((error: unknown) => notifyFault(t('Could not read the replays'), error))
      .finally(() => setDone(undefined));
    return () => stop.abort();
  }, []);

  // The reading takes its Cancel button with it when it ends.
  useLayoutEffect(
    () => keepFocus(document.querySelector('main')!, () => document.querySelector('h1')?.focus()),
    [],
  );

  // Someone may sign in or out in another tab.
  const isOwn = profile.value?.id === owner;
  useLayoutEffect(() => {
    if (!isOwn) goTo(ARCHIVE, 'replaceState');
  }, [isOwn]);

  async function close({ gathered }: Shown): Promise<void> {
    await forgetArchive(owner);
    // Opening the page afresh also gives the focus to its heading.
    goTo(ARCHIVE, 'replaceState');
    const reopen = (): void => void keepArchive(owner, gathered).then(() => goTo(ARCHIVE, 'replaceState'));
    notify(t('The archive is closed. Your files are untouched.'), { action: [t('Undo'), reopen] });
  }

  const isReading = asked && done !== undefined;
  return (
    <Page title={t('Replay archive')}>
      {isReading ? (
        <section class="card centred archive-progress">
          <label>
            {t('Reading and reviewing: {done} of {count, plural, one {# file} other {# files}}', {
              done,
              count: asked.folder.files.length,
            })}
            <progress max={asked.folder.files.length} value={done} />
          </label>
          <Button onClick={() => stop.abort()}>{t('Cancel')}</Button>
        </section>
      ) : shown ? (
        <Opened site={site} shown={shown} close={() => void close(shown)} />
      ) : (
        <section class="card centred opens-files">
          <Library size={44} />
          <p>
            {t(
              'Choose a folder of replays, or drop it here, to see them in one table, with your trends and the mistakes that cost most games. They stay on this device.',
            )}
          </p>
          <div class="buttons">
            <Pickers site={site} />
          </div>
        </section>
      )}
    </Page>
  );
}

function Opened({ site, shown, close }: { site: Site; shown: Shown; close: () => void }): VNode {
  const { title, replays, leftOut, doubts } = shown.gathered;
  return (
    <>
      <section class="card archive-source opens-files">
        <h2 class="user-text">
          {title ?? t('Your files')}{' '}
          <small>{t('{count, plural, one {# replay} other {# replays}}', { count: replays.length })}</small>
        </h2>
        <div class="buttons">
          <Pickers site={site} />
        </div>
        <IconButton icon={X} label={t('Close the archive')} onClick={close} />
        <Remarks
          title={t('{count, plural, one {# file} other {# files}} left out', { count: leftOut.length })}
          remarks={leftOut}
          open={replays.length === 0}
        />
        <Remarks
          title={t('{count, plural, one {# doubt} other {# doubts}} about files that opened', {
            count: doubts.length,
          })}
          remarks={doubts}
          open={false}
        />
      </section>
      {replays.length > 0 && <GamesView {...shown} />}
    </>
  );
}

type RemarksProps = { title: string; remarks: Gathered['leftOut']; open: boolean };

function Remarks({ title, remarks, open }: RemarksProps): VNode | null {
  return remarks.length === 0 ? null : (
    <details open={open}>
      <summary>{title}</summary>
      <ul tabIndex={0} aria-label={title}>
        {remarks.map(({ name, text }) => (
          <li key={name + text} class="user-text">
            <strong>{name}</strong> {sentence(text)}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** What the game's view is given of an archive, and the link by which it was last left. */
type Visit = {
  readonly replays: readonly ArchivedReplay[];
  leftBy?: { href: string; scrolled: number } | undefined;
};
const visits = new WeakMap<Gathered, Visit>();

function visitTo(gathered: Gathered): Visit {
  const visit = visits.get(gathered) ?? {
    replays: gathered.replays.map(({ name, playedAt, summary }) => {
      const watch = `${ARCHIVE}&${new URLSearchParams({ file: name }).toString()}`;
      return { name, playedAt, summary, watch, review: `${watch}&review` };
    }),
  };
  visits.set(gathered, visit);
  return visit;
}

/** Coming back from a replay finds the table where it was left. */
function GamesView({ gathered, archive }: Shown): VNode {
  const host = useRef<HTMLDivElement>(null);
  const visit = visitTo(gathered);
  useLayoutEffect(() => {
    const cleanup = archive.view(host.current!, visit.replays);
    const { leftBy } = visit;
    visit.leftBy = undefined;
    // After the page has put the focus on its heading.
    if (leftBy)
      queueMicrotask(() => {
        [...document.links].find(({ href }) => href === leftBy.href)?.focus();
        scrollTo(0, leftBy.scrolled);
      });
    return cleanup;
  }, [visit, archive]);

  function remember({ target }: MouseEvent): void {
    const link = target instanceof Element ? target.closest('a') : null;
    if (link) visit.leftBy = { href: link.href, scrolled: scrollY };
  }
  return <div ref={host} onClick={remember} />;
}

function Pickers({ site }: { site: Site }): VNode {
  return (
    <>
      <Picker site={site} icon={FolderOpen} label={t('Open a folder')} folder />
      <Picker site={site} icon={Files} label={t('Choose files')} folder={false} />
    </>
  );
}

type PickerProps = { site: Site; icon: LucideIcon; label: string; folder: boolean };

function Picker({ site, icon: Icon, label, folder }: PickerProps): VNode {
  async function open(files: readonly File[]): Promise<void> {
    if (!(await openArchive(site, files))) throw noReplays();
  }
  return (
    <label class="button plain">
      <Icon size={20} />
      {label}
      <input
        class="unseen"
        type="file"
        multiple
        ref={(input) => void input?.toggleAttribute('webkitdirectory', folder)}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          // Cleared so that choosing the same folder again counts as a change.
          input.value = '';
          open(files).catch((error: unknown) => notifyFault(t('Could not open an archive'), error));
        }}
      />
    </label>
  );
}
