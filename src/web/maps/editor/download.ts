import { t } from '../../../core/language.ts';
import { sentences } from '../../../core/words.ts';
import type { HexMap } from '../../../maps/document/hex-map.ts';
import { type SavedFile, writeEvenIfOutgrown } from '../../../maps/document/outgrown.ts';
import type { MapEdit } from '../../../maps/document/patch.ts';
import { hasSecrets, isFogged, shownGuide, shownRecords } from '../../../maps/document/shown.ts';
import { standingRecords, withoutHistory } from '../../../maps/document/standing.ts';
import type { Editor } from '../../../maps/ui/editor/state/editor.ts';
import { download, fileStem } from '../../base/page/download.ts';
import { notify, notifyFault } from '../../base/page/notify.ts';

/** What a worker needs to make the players' map, or the referee's without its history. */
export function contentFor(
  map: HexMap,
  forPlayers: boolean,
): { records: MapEdit; guide: Uint8Array | undefined } {
  if (!forPlayers) return { records: standingRecords(map), guide: map.guideImage };
  return { records: shownRecords(map), guide: shownGuide(map, isFogged(map)) && map.guideImage };
}

/** Ends the name of a file that has secrets in it, so that it is not sent by mistake. */
export const REFEREE = '-referee';

export function downloadHexmap(editor: Editor, map = editor.map): void {
  const { history, readOnly } = editor;
  history.finish();
  try {
    // A viewer's open map remembers what has come and gone on the screen. An earlier version has no history anyway.
    const { files, outgrown } = writeEvenIfOutgrown(readOnly.peek() ? withoutHistory(map) : map);
    const stem = fileStem(map.meta.title, 'map') + (hasSecrets(map) ? REFEREE : '');
    for (const [index, { bytes }] of files.entries()) {
      const number = files.length > 1 ? `-${index + 1}-of-${files.length}` : '';
      download(`${stem}${number}.hexmap`, new Blob([new Uint8Array(bytes)]));
    }
    if (outgrown) notify(outgrownWords(files), { kind: 'fault' });
  } catch (error) {
    notifyFault(t('The map could not be exported'), error);
  }
}

function outgrownWords(files: readonly SavedFile[]): string {
  if (files.length === 1)
    return t(
      'The list of edits has grown too long, so the file holds a new map, which does not merge with this one.',
    );
  return sentences(
    t(
      'The map has outgrown one file, so it is saved in {count}. Keep them all. They do not merge with this map.',
      { count: files.length },
    ),
    files.some(({ origin }) => origin !== files[0]!.origin) && t('The later ones hold the earlier versions.'),
    files.some(({ piece }) => piece) &&
      t('Those with the same title are pieces: open one, and merge the others.'),
  );
}
