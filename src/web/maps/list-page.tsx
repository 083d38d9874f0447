import { CloudDownload, Copy, type LucideIcon, Plus, Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useReducer, useRef, useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import { sentences, withCommas } from '../../core/words.ts';
import { EUROPE_FACTS } from '../../maps/europe/file.ts';
import europePreview from '../../maps/europe/preview.jpg';
import { shownName } from '../../ui/designed/words.ts';
import { keepFocus } from '../../ui/keep-focus.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { dateAndTime } from '../../ui/words.ts';
import { EUROPE_MAP, mapAddress, MAPS } from '../base/addresses.ts';
import { OpenFileButton } from '../base/page/open-file-button.tsx';
import { takeHandedOver } from '../play/live/handed-over.ts';
import { longWork, notifyFault } from '../base/page/notify.ts';
import { Page } from '../base/page/page.tsx';
import type { Site } from '../base/site.ts';
import { runMapJob } from './run-job.ts';
import { ImportDialog, type Importing } from './making/import-dialog.tsx';
import { NewMapDialog } from './making/new-map.tsx';
import { startEditing } from './storage/opening.ts';
import { Preview } from './preview.tsx';
import { useOwnMaps } from './server/joining.ts';
import { allLinks, keepLink, sharedMapAddress } from './server/links.ts';
import { waiting } from './server/outbox.ts';
import { storePending } from './storage/pending-edits.ts';
import { type Card, deleteMap, type Listing, listMaps, watchMaps } from './storage/store.ts';
import '../../maps/ui/editor/panels/parts.css';
import '../base/page/picture-card.css';
import './forms.css';
import './list-page.css';

const SHARING = {
  none: '',
  owner: t('on the server too'),
  editor: t('shared with you'),
  viewer: t('to view only'),
};

export function MapsPage({ site, creating }: { site: Site; creating: boolean }): VNode {
  const listings = useListings(site);
  const links = allLinks();
  const onServer = useOwnMaps().filter(
    ({ id }) => !listings.some((listing) => links.get(listing.id)?.id === id),
  );
  const [making, setMaking] = useState(creating);
  const [importing, setImporting] = useState<Importing>();
  const [doomed, setDoomed] = useState<Listing>();
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => keepFocus(list.current!, () => list.current?.querySelector('a')?.focus()), []);
  // Coming back from the new map must not ask for another.
  useEffect(() => history.replaceState(null, '', MAPS), []);
  useEffect(() => {
    const handed = takeHandedOver('map');
    if (handed) void open(handed.file, handed.linked);
  }, []);

  async function open(file: File, linked: readonly File[]): Promise<void> {
    try {
      const read = await longWork(t('Reading the map…'), (cancelled) =>
        runMapJob(site, (jobs) => jobs.read(file, linked), cancelled),
      );
      if ('card' in read) await startEditing(read);
      else setImporting({ file, linked, foreign: read });
    } catch (error) {
      notifyFault(t('Could not open {name}', { name: file.name }), error);
    }
  }

  function duplicate({ id }: Listing): void {
    runMapJob(site, (jobs) => jobs.duplicate(id)).catch((error: unknown) =>
      notifyFault(t('The map could not be copied'), error),
    );
  }

  return (
    <Page title={t('Hex maps')}>
      <div class="buttons">
        <Button icon={Plus} look="primary" onClick={() => setMaking(true)}>
          {t('New map')}
        </Button>
        <OpenFileButton site={site} otherwise={{ is: 'map' }} />
      </div>
      <small>
        {t(
          'It opens .hexmap files, and imports from Tiled (TMX and TMJ), Worldographer, Wesnoth and Text Mapper.',
        )}
      </small>
      <ul ref={list} class="map-list" aria-label={t('Maps')}>
        {listings.map((listing) => (
          <MapCard
            key={listing.id}
            card={listing}
            href={mapAddress(listing.id)}
            note={withCommas([
              dateAndTime(listing.savedAt),
              SHARING[links.get(listing.id)?.role ?? 'none'],
              waiting.value.includes(listing.id) && t('with edits to send'),
            ])}
          >
            <IconButton
              icon={Copy}
              label={t('Copy {name}', { name: titleOf(listing) })}
              onClick={() => duplicate(listing)}
            />
            <IconButton
              icon={Trash2}
              label={t('Delete {name}', { name: titleOf(listing) })}
              onClick={() => setDoomed(listing)}
            />
          </MapCard>
        ))}
        {onServer.map(({ id, title, editedAt }) => (
          <MapCard
            key={id}
            card={{ title }}
            icon={CloudDownload}
            href={sharedMapAddress(id)}
            note={withCommas([dateAndTime(editedAt), t('on the server only')])}
          />
        ))}
        <MapCard
          card={{ ...EUROPE_FACTS, preview: europePreview }}
          href={EUROPE_MAP}
          note={t('Built in: 410, 1618, 1805 and 1914')}
        />
      </ul>

      {making && <NewMapDialog site={site} onClose={() => setMaking(false)} />}
      {importing && (
        <ImportDialog
          key={importing.file}
          site={site}
          importing={importing}
          onClose={() => setImporting(undefined)}
        />
      )}
      {doomed && (
        <Confirm
          title={t('Delete this map?')}
          text={sentences(
            t('“{name}” will be gone from this browser, with all its variants.', { name: titleOf(doomed) }),
            links.has(doomed.id) &&
              t('The server keeps its copy, without any edits that have not been synced.'),
          )}
          action={t('Delete it')}
          onConfirm={() =>
            void deleteMap(doomed.id)
              .then(() => keepLink(doomed.id, undefined))
              .catch((error: unknown) => notifyFault(t('The map could not be deleted'), error))
          }
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Page>
  );
}

type CardProps = {
  card: (Omit<Card, 'preview'> & { preview: Uint8Array | string }) | { title: string };
  icon?: LucideIcon;
  href: string;
  note: string;
  children?: ComponentChildren;
};

function MapCard({ card, icon, href, note, children }: CardProps): VNode {
  return (
    <li>
      <a class="picture-card" href={href}>
        <Preview icon={icon} picture={'preview' in card ? card.preview : undefined} />
        <strong>{titleOf(card)}</strong>{' '}
        <small>
          {'rows' in card &&
            t('{columns}×{rows} hexes, {variants, plural, one {# variant} other {# variants}}', {
              columns: card.columns,
              rows: card.rows,
              variants: card.variants,
            })}
        </small>{' '}
        <small>{note}</small>
      </a>
      <div>{children}</div>
    </li>
  );
}

function titleOf({ title }: { title: string }): string {
  return shownName(title.trim());
}

/** Maps that have been edited get a new preview, one at a time. */
function useListings(site: Site): readonly Listing[] {
  const [revision, relist] = useReducer<number, void>((count) => count + 1, 0);
  const [listings, setListings] = useState<readonly Listing[]>([]);
  const isFolding = useRef(false);
  const [tried] = useState(new Set<string>());
  useEffect(() => {
    let isCurrent = true;
    async function refresh(): Promise<void> {
      const found = await listMaps();
      if (!isCurrent) return;
      setListings(found);
      // What a closing page could not write belongs to the map too.
      for (const { id } of found) await storePending(id).catch(() => undefined);
      if (isFolding.current) return;
      const next = found.find(({ id, savedAt, stale }) => stale && !tried.has(`${id} ${savedAt}`));
      if (!next) return;
      tried.add(`${next.id} ${next.savedAt}`);
      isFolding.current = true;
      // A map that cannot be read says why when it is opened.
      await runMapJob(site, (jobs) => jobs.fold(next.id)).catch(() => undefined);
      isFolding.current = false;
      relist();
    }
    refresh().catch((error: unknown) => notifyFault(t('Your maps could not be listed'), error));
    return () => (isCurrent = false);
  }, [revision]);
  // The editor's last write may come after this page has opened.
  useEffect(() => watchMaps(() => relist()), []);
  return listings;
}
