import type { Imported, Recording } from '../../core/contract.ts';
import { sentence } from '../../ui/words.ts';
import { notify } from '../shell/notify.ts';
import type { Site } from '../site.ts';

/** The replay that was last opened at a table, on its way to the replay page. It is not the player's, so it is never stored. */
export const handedOver: { recording?: Recording } = {};

/** Reads another program's file in a worker, and shows any doubts about it. */
export async function importFile(
  site: Site,
  gameId: string,
  file: Blob,
  signal: AbortSignal,
): Promise<Imported> {
  const imported = await site.backstage.run((jobs) => jobs.importFile(gameId, file), signal);
  for (const warning of imported.warnings)
    notify(sentence(`Opened, with a doubt: ${warning}`), { kind: 'fault' });
  return imported;
}
