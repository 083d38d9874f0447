// Taking a level's pictures wherever the level goes.
import { t } from '../../../core/language.ts';
import { picturesIn, picturesInText } from '../../../core/pictures/ids.ts';
import { findServer, request } from '../client/api.ts';
import { download } from '../page/download.ts';
import { longWork, notify, notifyFault } from '../page/notify.ts';
import type { Workers } from '../work/workers.ts';
import { absentOf, sizesOf } from './database.ts';
import { batchesOf, gatherPictures, sendPictures } from './transfer.ts';

/** Of the pictures that an export holds in memory at once. */
const BATCH_BYTES = 8 * 1024 * 1024;

/** Copies to this device those that only the server has, which may not keep them. It rejects only if it is cancelled. */
export async function bringPictures(ids: readonly string[], signal?: AbortSignal): Promise<void> {
  try {
    if ((await absentOf(ids)).length > 0 && (await findServer())) await gatherPictures(request, ids, signal);
  } catch {
    signal?.throwIfAborted();
  }
}

/** Before a level goes to the server. */
export async function sendPicturesOf(level: unknown): Promise<void> {
  const lost = await longWork(t('Sending the pictures…'), (signal) =>
    sendPictures(request, picturesIn(level), signal),
  );
  if (lost > 0)
    notify(
      t(
        'This device lacks {lost, plural, one {# picture} other {# pictures}}, which the others will not see.',
        { lost },
      ),
      {
        kind: 'fault',
      },
    );
}

/** Downloads a JSON object with the pictures that it names. Never rejects. */
export async function downloadWithPictures(workers: Workers, name: string, json: string): Promise<void> {
  const ids = picturesInText(json);
  if (ids.length === 0) return download(name, [json]);
  try {
    const { file, lost } = await longWork(t('Packing the pictures…'), async (signal) => {
      await bringPictures(ids, signal);
      return workers.run((jobs) => jobs.pictures.attach(json), signal);
    });
    download(name, file);
    if (lost > 0)
      notify(
        t(
          'The file lacks {lost, plural, one {# picture} other {# pictures}} that this device does not have.',
          { lost },
        ),
        { kind: 'fault' },
      );
  } catch (error) {
    notifyFault(t('The file could not be made'), error);
  }
}

/** For an export: the JSON of each of these pictures that can be had. */
export async function* entriesOf(
  workers: Workers,
  ids: readonly string[],
  signal: AbortSignal,
): AsyncGenerator<Blob> {
  await bringPictures(ids, signal);
  for (const batch of batchesOf(await sizesOf(ids), BATCH_BYTES))
    yield* await workers.run((jobs) => jobs.pictures.toEntries(batch), signal);
}
