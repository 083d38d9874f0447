import { batch } from '@preact/signals';
import { h, render } from 'preact';
import { t } from '../../../../core/language.ts';
import type { Designer, Workbench } from '../../../../ui/designer.ts';
import { addElement } from '../../../../ui/element.ts';
import { parseScenario } from '../../rules/reading/parse.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { SCENARIOS } from '../../scenarios/index.ts';
import type { Playtest } from '../../solver/report.ts';
import { Board } from './board.tsx';
import { draftOf, patchBetween, scenarioOf } from './state/draft.ts';
import { KEYS } from './view.ts';
import { Editor } from './state/editor.ts';
import { blankOn, emptied } from './state/edits.ts';
import { findings, problems } from './state/findings.ts';
import '../wargame.css';
import './dialogs/fields.css';
import './dialogs/forms.css';
import './board.css';

export const designer: Designer<Scenario, Playtest> = {
  blanks: [{ label: t('Scenario'), level: parseScenario(blankOn(SCENARIOS.tutorial!.map)) }],
  keys: KEYS,
  open: draftOf,
  build: scenarioOf,
  reset: (draft) => patchBetween(scenarioOf(draft, ''), emptied(scenarioOf(draft, ''))),
  problems,
  findings,
  view,
};

function view(host: HTMLElement, bench: Workbench): () => void {
  const root = addElement(host, 'div', { class: 'war-field war-designer' });
  let editor: Editor | undefined;
  const stops = [
    bench.watch((draft, found) =>
      batch(() => {
        editor ??= new Editor(bench, draft);
        if (draft.map !== editor.map.peek()) editor.selected.value = editor.pointer.value = undefined;
        editor.draft.value = draft;
        editor.findings.value = found;
      }),
    ),
    bench.onClear(() => {
      editor!.selected.value = editor!.carried.value = undefined;
      editor!.hush();
    }),
  ];
  render(h(Board, { editor: editor! }), root);
  return () => {
    for (const stop of stops) stop();
    render(null, root);
    root.remove();
  };
}
