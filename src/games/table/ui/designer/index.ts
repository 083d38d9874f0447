import { h } from 'preact';
import { t } from '../../../../core/language.ts';
import { onEnd, renderUntil } from '../../../../ui/cleanup.ts';
import type { Designer, Workbench } from '../../../../ui/designer.ts';
import { addElement } from '../../../../ui/element.ts';
import { keepFocus } from '../../../../ui/keep-focus.ts';
import type { Table } from '../../rules/table.ts';
import { tableToEdit } from '../../tables/shown.ts';
import { isSpreadsheet } from './reading/cells.ts';
import { draftOf, patchBetween, tableOf } from './state/draft.ts';
import { Editor } from './state/editor.ts';
import { blankTable, withPieces } from './state/edits.ts';
import { findingsOf } from './state/findings.ts';
import { Tabs } from './tabs/index.tsx';
import './designer.css';

export const designer: Designer<Table> = {
  blanks: [{ label: t('Table'), level: blankTable() }],
  keys: [
    [t('Arrows'), t('Move the cursor on a board')],
    [t('Enter'), t('Put down the chosen counter, or pick pieces up and put them down')],
    ['F', t('Flip the selected pieces')],
    ['T', t('Turn them')],
    ['C', t('Copy them')],
    [t('Delete', undefined, 'a key'), t('Remove them')],
    [t('Ctrl+A'), t('Select all on the board')],
    [t('Esc'), t('Select nothing, and stop putting down')],
    [t('+ or -'), t('Zoom')],
  ],
  open: (table) => draftOf(tableToEdit(table)),
  build: tableOf,
  reset: (draft) => patchBetween(tableOf(draft, ''), withPieces(tableOf(draft, ''), [])),
  problems: (draft) => findingsOf(tableOf(draft, 'Untitled')),
  findings: () => [],
  view,
};

function view(host: HTMLElement, bench: Workbench): () => void {
  const root = addElement(host, 'div', { class: 'maker reads' });
  const ended = new AbortController();
  let editor: Editor | undefined;
  onEnd(
    ended.signal,
    bench.watch((draft) => ((editor ??= new Editor(bench, draft)).draft.value = draft)),
    keepFocus(root, () =>
      root.querySelector<HTMLElement>('.maker-panel:not([hidden]), .maker-sheet')?.focus(),
    ),
  );
  renderUntil(ended.signal, h(Tabs, { editor: editor! }), root);

  // The page's buttons leave the focus where it is, and what was being typed would be lost.
  function finishTyping({ target }: Event): void {
    const field = document.activeElement;
    const isButton = target instanceof Element && target.closest('.button');
    if (isButton && field instanceof HTMLElement && field.matches('.maker :is(input, textarea)'))
      field.blur();
  }

  /** Anything but pictures and spreadsheets is for the page to open. */
  function dropped(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])].filter(
      (file) => file.type.startsWith('image/') || isSpreadsheet(file),
    );
    if (files.length === 0) return;
    event.preventDefault();
    if (document.querySelector('dialog[open]'))
      return bench.notify(t('Close the dialog, and drop them again.'));
    const { tab } = editor!;
    if (files.length > 1 || isSpreadsheet(files[0]!) || (tab.peek() !== 'boards' && tab.peek() !== 'charts'))
      tab.value = 'counters';
    editor!.dropped.value = files;
  }
  addEventListener('mousedown', finishTyping, { signal: ended.signal });
  root.addEventListener('drop', dropped, { signal: ended.signal });

  return () => {
    ended.abort();
    root.remove();
  };
}
