import type { Imported, Recording } from '../../../core/contract.ts';
import { t } from '../../../core/language.ts';
import { sentence } from '../../../ui/words.ts';
import type { Opening } from './opening.ts';
import { notify } from '../../base/page/notify.ts';
import type { Site } from '../../base/site.ts';

/** What a file held, on its way to the page that shows it. */
export const handedOver: {
  /** It is not the player's, so it is never stored. */
  recording?: Recording;
  opening?: Opening;
  map?: { readonly file: File; readonly linked: readonly File[] };
} = {};

/** For what must not be opened a second time, by a reload or by Back. */
export function takeHandedOver<Name extends keyof typeof handedOver>(name: Name): (typeof handedOver)[Name] {
  const thing = handedOver[name];
  delete handedOver[name];
  return thing;
}

/** Reads another program's file in a worker, and shows any doubts about it. */
export async function importFile(
  site: Site,
  gameId: string,
  file: Blob,
  signal: AbortSignal,
): Promise<Imported> {
  const imported = await site.workers.run((jobs) => jobs.importFile(gameId, file), signal);
  showDoubts(imported.warnings);
  return imported;
}

export function showDoubts(warnings: readonly string[]): void {
  for (const warning of warnings)
    notify(sentence(t('Opened, with a doubt: {warning}', { warning })), { kind: 'fault' });
}
