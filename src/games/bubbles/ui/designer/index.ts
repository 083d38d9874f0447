import { batch } from '@preact/signals';
import { h } from 'preact';
import { t } from '../../../../core/language.ts';
import { onEnd, renderUntil } from '../../../../ui/cleanup.ts';
import type { Cleanup } from '../../../../ui/contract.ts';
import type { Designer, Workbench } from '../../../../ui/designer.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Level } from '../../level.ts';
import type { Report } from '../../solver/report.ts';
import { blank, cellsOf, designOf, draftOf } from './draft.ts';
import { addDraftView, KEYS } from './view.ts';
import { Editor } from './editor.ts';
import { findings, problems } from './findings.ts';
import { Palette } from './palette.tsx';
import rectangular from './rectangular.svg';
import staggered from './staggered.svg';
import './designer.css';

export const designer: Designer<Level, Report> = {
  blanks: [
    { label: t('Rectangular'), picture: rectangular, level: blank('rectangular') },
    { label: t('Staggered'), picture: staggered, level: blank('staggered') },
  ],
  nameLength: { least: 3, most: 20 },
  keys: KEYS,
  open: (level) => draftOf('rows' in level ? level : blank('staggered')),
  build: designOf,
  reset: (draft) => Object.fromEntries(cellsOf(designOf(draft, '')).map((cell) => [cell, null])),
  problems,
  trimmings: ['scenery'],
  findings,
  view,
};

function view(host: HTMLElement, bench: Workbench): Cleanup {
  const ending = new AbortController();
  const [ended, editor] = [ending.signal, new Editor(bench)];
  const root = addElement(host, 'div', { class: 'bubbles-designer' });
  addDraftView(addElement(root, 'div', { class: 'draft-view' }), editor, bench, ended);
  renderUntil(ended, h(Palette, { editor }), addElement(root, 'div', { class: 'bubbles-kit reads' }));
  const stop = bench.watch((draft, found) =>
    batch(() => {
      editor.draft.value = draft;
      editor.findings.value = found;
    }),
  );
  onEnd(ended, stop, () => root.remove());
  return () => ending.abort();
}
