import { h, render } from 'preact';
import { t } from '../../../../core/language.ts';
import type { Designer, Workbench } from '../../../../ui/designer.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Level } from '../../level.ts';
import { type Design, SHOTS } from '../../rules/setup.ts';
import type { Report } from '../../solver/report.ts';
import { designOf, draftOf, planOf } from './draft.ts';
import { DraftView } from './view.ts';
import { erasing, settled } from './edits.ts';
import { Editor } from './editor.ts';
import { findings, problems } from './findings.ts';
import { KEYS, watchKeys } from './keys.ts';
import { MotionPanel } from './motion-panel.tsx';
import { Overlay } from './overlay.tsx';
import { Palette } from './palette.tsx';
import { watchPointer } from './pointer.ts';
import './designer.css';

const BLANK: Design = { name: 'Untitled', shots: SHOTS.usual, goal: 'score', objects: [] };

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

function view(host: HTMLElement, bench: Workbench): () => void {
  const ended = new AbortController();
  const editor = new Editor(bench);
  const root = addElement(host, 'div', { class: 'pegs-designer' });
  const palette = addElement(root, 'div', { class: 'draft-tools' });
  const ground = addElement(root, 'div', { class: 'draft-view pegs-ground' });
  const draftView = new DraftView(ground, editor, ended.signal);
  const panel = addElement(ground, 'div', {});
  render([h(Palette, { editor }), h(MotionPanel, { editor })], palette);
  render(h(Overlay, { editor, view: draftView }), panel);
  watchPointer(draftView, editor, ended.signal);
  watchKeys(root, draftView, editor, ended.signal);

  const stops = [
    bench.watch((draft, found) => editor.show(draft, found)),
    bench.onClear(() => editor.clear()),
  ];
  return () => {
    for (const stop of stops) stop();
    ended.abort();
    for (const part of [palette, panel]) render(null, part);
    root.remove();
  };
}
