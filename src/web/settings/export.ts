// Exporting what this device holds. Whatever cannot be read is named, in the file and to the player.
import { messageOf, quote } from '../../core/bad-input.ts';
import { t } from '../../core/language.ts';
import { listed } from '../../core/words.ts';
import { longWork, notify, notifyFault } from '../base/page/notify.ts';
import type { Site } from '../base/site.ts';
import { openDatabase } from '../base/storage/database.ts';
import { openLevelDatabase } from '../base/storage/level-database.ts';
import type { SavedPlay } from '../base/storage/saved-play.ts';
import { settings } from '../base/storage/settings.ts';
import type { StoredLevel } from '../base/storage/stored-level.ts';
import { download } from '../base/page/download.ts';
import { writeExport } from './export-file.ts';

type Work = { readonly site: Site; readonly missing: string[]; readonly signal: AbortSignal };

/** Never rejects. */
export async function downloadExport(site: Site): Promise<void> {
  const missing: string[] = [];
  try {
    const file = await longWork(t('Exporting…'), (signal) => {
      const work = { site, missing, signal };
      const [plays, levels, maps] = [playsOf(work), levelsOf(work), mapsOf(work)];
      return writeExport({
        settings: settings.value,
        plays,
        levels,
        maps,
        pictures: (ids) => picturesOf(work, ids),
        missing,
      });
    });
    // The browser drops a Blob that it has no room for, and says so only to whoever reads it.
    await file.slice(-1).text();
    saveExport(`pastimery-${new Date().toISOString().slice(0, 10)}`, file, missing);
  } catch (error) {
    notifyFault(t('Your data could not be exported'), error);
  }
}

/** Rejects if the file is cut off: a proxy may end a broken answer as if it were whole. */
export async function saveServerExport(
  site: Site,
  stem: string,
  file: Blob,
  signal: AbortSignal,
): Promise<void> {
  saveExport(stem, file, await site.workers.run((jobs) => jobs.missingFrom(file), signal));
}

function saveExport(stem: string, file: Blob, missing: readonly string[]): void {
  download(`${stem}${missing.length > 0 ? '-incomplete' : ''}.json`, file);
  if (missing.length > 0)
    notify(t('The export is incomplete. {missing}', { missing: lacking(missing) }), { kind: 'fault' });
}

export function lacking(missing: readonly string[]): string {
  const more = missing.length > 3 ? [t('{count} more', { count: missing.length - 3 })] : [];
  return t('It lacks {things}.', { things: listed([...missing.slice(0, 3), ...more]) });
}

async function* playsOf(work: Work): AsyncGenerator<SavedPlay> {
  const { plays } = work.site;
  const stored = async (): Promise<string[]> => {
    const database = await openDatabase(() => undefined);
    return database.getAllKeys('summaries').finally(() => database.close());
  };
  const ids = (await plays.listEveryones()).map(({ id }) => id);
  yield* each(work, 'game', ids, stored, async (id) => (await plays.getAnyones(id))?.play);
}

async function* levelsOf(work: Work): AsyncGenerator<StoredLevel> {
  const { levels } = work.site;
  const stored = async (): Promise<string[]> => {
    const database = await openLevelDatabase(() => undefined);
    return database.getAllKeys('levels').finally(() => database.close());
  };
  // While storage fails, some are only in memory.
  const held = new Map((await levels.flush()) ? [] : (await levels.all()).map((level) => [level.id, level]));
  yield* each(work, 'level', [...held.keys()], stored, async (id) => held.get(id) ?? levels.read(id));
}

/** A store that cannot be read looks empty, so its database is asked what it should have. */
async function* each<Item>(
  { missing, signal }: Work,
  noun: 'game' | 'level',
  known: readonly string[],
  stored: () => Promise<string[]>,
  read: (id: string) => Promise<Item | undefined>,
): AsyncGenerator<Item> {
  let unread = 0;
  for (const id of new Set([...known, ...(await stored().catch(unreadable(noun, missing)))])) {
    signal.throwIfAborted();
    const item = await read(id);
    if (item) yield item;
    else unread++;
  }
  if (unread > 0)
    missing.push(
      noun === 'game'
        ? t('{unread, plural, one {# game} other {# games}} that could not be read', { unread })
        : t('{unread, plural, one {# level} other {# levels}} that could not be read', { unread }),
    );
}

async function* mapsOf({ site, missing, signal }: Work): AsyncGenerator<Blob> {
  const listings = await import('../maps/storage/store.ts')
    .then(({ listMaps }) => listMaps())
    .catch(unreadable('map', missing));
  for (const { id, title } of listings) {
    try {
      const { pendingEdits } = await import('../maps/storage/pending-edits.ts');
      const pending = pendingEdits(id);
      yield* await site.workers.run((jobs) => jobs.packing.pack(id, pending), signal);
    } catch (error) {
      signal.throwIfAborted();
      missing.push(t('the map {title} ({fault})', { title: quote(title), fault: messageOf(error) }));
    }
  }
}

async function* picturesOf({ site, missing, signal }: Work, ids: readonly string[]): AsyncGenerator<Blob> {
  const { entriesOf } = await import('../base/pictures/carrying.ts');
  let lost = ids.length;
  for await (const entry of entriesOf(site.workers, ids, signal)) {
    lost--;
    yield entry;
  }
  if (lost > 0)
    missing.push(
      t('{lost, plural, one {# picture} other {# pictures}} that this device does not have', { lost }),
    );
}

function unreadable(noun: 'game' | 'level' | 'map', missing: string[]): (error: unknown) => never[] {
  return (error) => {
    // Storage that is blocked has never held anything.
    if (!(error instanceof DOMException && error.name === 'SecurityError'))
      missing.push(
        t('any stored {noun, select, game {games} level {levels} other {maps}} (they could not be read)', {
          noun,
        }),
      );
    return [];
  };
}
