import { BadInput } from '../../core/bad-input.ts';
import { t } from '../../core/language.ts';
import { ARCHIVE } from '../base/addresses.ts';
import { longWork } from '../base/page/notify.ts';
import { goTo, route } from '../base/page/router.ts';
import type { Dropped, Site } from '../base/site.ts';
import { type Folder, listFiles } from './folders.ts';
import type { Reader } from './gather.ts';
import { readerOfFolder } from './reader.ts';

type Asked = { readonly folder: Folder; readonly reader: Reader };

let asked: Asked | undefined;

/** Takes the files to the archive's page. Returns false if none is named as a replay. */
export async function openArchive(site: Site, things: readonly Dropped[]): Promise<boolean> {
  asked = await longWork(t('Looking for replays…'), async (signal) => {
    const folder = await listFiles(things, signal);
    const reader = await readerOfFolder(site, folder);
    signal.throwIfAborted();
    return reader && { folder, reader };
  });
  if (!asked) return false;
  const { path, fragment } = route.peek();
  goTo(ARCHIVE, `${path}#${[...fragment.keys()].join()}` === ARCHIVE ? 'replaceState' : 'pushState');
  return true;
}

/** Only once, so that Back does not read the folder again. */
export function takeAsked(): Asked | undefined {
  const taken = asked;
  asked = undefined;
  return taken;
}

export function noReplays(): BadInput {
  return new BadInput(t('no file there is named as a replay that Pastimery reads'));
}
