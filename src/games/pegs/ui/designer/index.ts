import { h } from 'preact';
import { t } from '../../../../core/language.ts';
import { onEnd, renderUntil } from '../../../../ui/cleanup.ts';
import type { Cleanup } from '../../../../ui/contract.ts';
import { UNTITLED } from '../../../../ui/designed/words.ts';
import type { Designer, Workbench } from '../../../../ui/designer.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Level } from '../../level.ts';
import { type Design, SHOTS } from '../../rules/setup.ts';
import type { Report } from '../../solver/report.ts';
import { designOf, draftOf, planOf } from './draft/draft.ts';
import { DraftView } from './view.ts';
import { erasing, settled } from './draft/edits.ts';
import { Editor } from './editor.ts';
import { findings, problems } from './findings.ts';
import { KEYS, watchKeys } from './keys.ts';
import { MotionPanel } from './panels/motion-panel.tsx';
import { Overlay } from './panels/overlay.tsx';
import { Palette } from './panels/palette.tsx';
import { watchPointer } from './pointer.ts';
import './designer.css';

const BLANK: Design = { name: UNTITLED, shots: SHOTS.usual, goal: 'score', objects: [] };

export const designer: Designer<Level, Report> = {
  blanks: [{ label: t('New level'), level: BLANK }],
  keys: KEYS,
  open: (level) => draftOf('objects' in level ? level : BLANK),
  build: designOf,
  reset(draft) {
    const plan = planOf(draft);
    return settled(plan, erasing(plan.objects.keys()));
  },
  problems,
  trimmings: ['scenery'],
  findings,
  view,
};

function view(host: HTMLElement, bench: Workbench): Cleanup {
  const ending = new AbortController();
  const [ended, editor] = [ending.signal, new Editor(bench)];
  const root = addElement(host, 'div', { class: 'pegs-designer' });
  const palette = addElement(root, 'div', { class: 'draft-tools' });
  const ground = addElement(root, 'div', { class: 'draft-view pegs-ground' });
  const draftView = new DraftView(ground, editor, ended);
  renderUntil(ended, [h(Palette, { editor }), h(MotionPanel, { editor })], palette);
  renderUntil(ended, h(Overlay, { editor, view: draftView }), addElement(ground, 'div', {}));
  watchPointer(draftView, editor, ended);
  watchKeys(root, draftView, editor, ended);
  onEnd(
    ended,
    bench.watch((draft, found) => editor.show(draft, found)),
    bench.onClear(() => editor.clear()),
    () => root.remove(),
  );
  return () => ending.abort();
}
