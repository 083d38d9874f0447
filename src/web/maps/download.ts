import { type SavedFile, writeEvenIfOutgrown } from '../../maps/document/outgrown.ts';
import { withoutHistory } from '../../maps/document/standing.ts';
import type { Editor } from '../../maps/ui/editor/state/editor.ts';
import { download, fileStem } from '../base/page/download.ts';
import { notify, notifyFault } from '../base/page/notify.ts';

export function downloadHexmap({ map, history, readOnly }: Editor): void {
  history.finish();
  try {
    // A viewer's open map remembers what has come and gone on the screen. An earlier version has no history anyway.
    const { files, outgrown } = writeEvenIfOutgrown(readOnly.peek() ? withoutHistory(map) : map);
    const stem = fileStem(map.meta.title, 'map');
    for (const [index, { bytes }] of files.entries()) {
      const number = files.length > 1 ? `-${index + 1}-of-${files.length}` : '';
      download(`${stem}${number}.hexmap`, new Blob([new Uint8Array(bytes)]));
    }
    if (outgrown) notify(outgrownWords(files), { kind: 'fault' });
  } catch (error) {
    notifyFault('The map could not be exported', error);
  }
}

function outgrownWords(files: readonly SavedFile[]): string {
  if (files.length === 1)
    return 'The list of edits has grown too long, so the file holds a new map, which does not merge with this one.';
  return [
    `The map has outgrown one file, so it is saved in ${files.length}. Keep them all. They do not merge with this map.`,
    files.some(({ origin }) => origin !== files[0]!.origin) && 'The later ones hold the earlier versions.',
    files.some(({ piece }) => piece) &&
      'Those with the same title are pieces: open one, and merge the others.',
  ]
    .filter(Boolean)
    .join(' ');
}
