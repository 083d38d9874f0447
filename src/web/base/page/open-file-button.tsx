// The two ways to hand over a file.
import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../core/language.ts';
import { FileButton } from '../../../ui/widgets/button.tsx';
import { notify } from './notify.ts';
import type { Dropped, Site } from '../site.ts';
import './open-file-button.css';

type Props = { readonly site: Site; readonly otherwise?: Parameters<Site['openFiles']>[1] };

/** While it is shown, a file that is dropped anywhere on the page opens too. */
export function OpenFileButton({ site, otherwise }: Props): VNode {
  return (
    <span class="opens-files">
      <FileButton icon={FolderOpen} onFile={(file) => site.openFiles([file], otherwise)}>
        {t('Open a file')}
      </FileButton>
    </span>
  );
}

/** While it is shown, the page says that it takes a file which is dragged over it. */
export function DropTarget(): VNode {
  return <span class="takes-drops" hidden />;
}

/** A folder can be looked into only if it is asked for during the drop. */
export function droppedIn({ dataTransfer }: DragEvent): Dropped[] {
  return [...(dataTransfer?.items ?? [])].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? entry : (item.getAsFile() ?? []);
  });
}

/** Left alone, a browser would leave the page to show a file that is dropped on it. */
export function catchDrops(site: Site): void {
  document.body.style.setProperty('--drop-words', JSON.stringify(t('Drop it to open it')));
  const highlight = (on: boolean): boolean => document.body.classList.toggle('dragging-file', on);
  addEventListener('dragover', (event) => {
    if (highlight(event.dataTransfer?.types.includes('Files') ?? false)) event.preventDefault();
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? highlight(false));
  addEventListener('drop', (event) => {
    highlight(false);
    const files = droppedIn(event);
    // Part of the page may have taken it.
    if (!files[0] || event.defaultPrevented) return;
    event.preventDefault();
    if (document.querySelector('.opens-files')) site.openFiles(files);
    else
      notify(t('Leave this page to open {name}?', { name: files[0].name }), {
        action: [t('Open it'), () => site.openFiles(files)],
      });
  });
}
