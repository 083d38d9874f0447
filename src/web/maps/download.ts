import { counted } from '../../core/words.ts';
import { writeEvenIfOutgrown } from '../../maps/document/outgrown.ts';
import { withoutHistory } from '../../maps/document/shown.ts';
import type { Editor } from '../../maps/ui/editor/state/editor.ts';
import { download, fileStem } from '../base/page/download.ts';
import { notify, notifyFault } from '../base/page/notify.ts';

export function downloadHexmap({ map, history, readOnly }: Editor): void {
  history.finish();
  try {
    // A viewer's open map remembers what has come and gone on the screen. An earlier version has no history anyway.
    const { file, outgrown, versionsLost } = writeEvenIfOutgrown(readOnly.peek() ? withoutHistory(map) : map);
    download(`${fileStem(map.meta.title, 'map')}.hexmap`, new Blob([new Uint8Array(file)]));
    const lost =
      versionsLost > 0 ? ` There was no room for the oldest ${counted(versionsLost, 'version')}.` : '';
    if (outgrown)
      notify(
        `The list of edits has grown too long, so the file holds a new map, which does not merge with this one.${lost}`,
        { kind: 'fault' },
      );
  } catch (error) {
    notifyFault('The map could not be exported', error);
  }
}
