import type { Recording } from '../../core/contract.ts';
import { notify, notifyFault } from '../shell/notify.ts';
import type { Site } from '../site.ts';
import { settings } from '../storage/settings.ts';
import { excessOf, type PackedMap, writeExport } from './export-file.ts';

export async function downloadExport(site: Site): Promise<void> {
  try {
    const data = {
      settings: settings.value,
      plays: await site.plays.all(),
      levels: await site.levels.all(),
      maps: await packMaps(site),
    };
    const file = new Blob(writeExport(data), { type: 'application/json' });
    download(`pastimery-${new Date().toISOString().slice(0, 10)}.json`, file);
    const excess = excessOf(data, file.size);
    if (excess) notify(`It is all in the file, but Import takes at most ${excess}.`, { kind: 'fault' });
  } catch (error) {
    notifyFault('Your data could not be exported', error);
  }
}

async function packMaps({ backstage }: Site): Promise<PackedMap[]> {
  const { listMaps } = await import('../maps/store.ts');
  // Blocked storage holds no maps, and must not stop the export of what is in memory.
  const listings = await listMaps().catch(() => []);
  return listings.length > 0 ? backstage.run((jobs) => jobs.maps.pack()) : [];
}

export function downloadRecording(recording: Recording): void {
  download(`${nameOf(recording)}.json`, [JSON.stringify(recording), '\n']);
}

export function nameOf({ game, until }: Recording): string {
  return `${game}-${until}ms`;
}

/** Long enough for any browser to have started reading. */
const KEEP_MS = 60_000;

/** `content` is a file, or JSON in pieces. */
export function download(name: string, content: Blob | string[]): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob(content, { type: 'application/json' }),
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** A name that any system takes for a file. */
export function fileStem(name: string, otherwise: string): string {
  const words = name.slice(0, 60).match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join('-') ?? otherwise;
}
