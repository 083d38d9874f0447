import { writeEvenIfOutgrown } from '../../maps/document/outgrown.ts';
import type { Editor } from '../../maps/ui/editor/editor.ts';
import { download, fileStem } from '../sharing/download.ts';
import { notify, notifyFault } from '../shell/notify.ts';

export function downloadHexmap({ map, history }: Editor): void {
  history.finish();
  try {
    const { file, outgrown } = writeEvenIfOutgrown(map);
    download(`${fileStem(map.meta.title, 'map')}.hexmap`, new Blob([new Uint8Array(file)]));
    if (outgrown)
      notify('The history of edits has grown too long, so the file has the whole map without it.');
  } catch (error) {
    notifyFault('The map could not be exported', error);
  }
}
