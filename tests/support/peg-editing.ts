import { designOf, draftOf } from '../../src/games/pegs/ui/designer/draft/draft.ts';
import { Editor } from '../../src/games/pegs/ui/designer/editor.ts';
import { History } from '../../src/web/designer/history.ts';
import { designWith } from './peg-boards.ts';

/** An editor on the shell's real history. */
export function editing(...objects) {
  return editingDesign(designWith(objects));
}

export function editingDesign(design) {
  const history = new History();
  const said = [];
  const editor = new Editor({
    commit: (patch) => history.commit(patch),
    announce() {},
    notify: (text) => said.push(text),
  });
  history.open(draftOf(design));
  history.draft.subscribe((draft) => editor.show(draft, []));
  const tap = (tool, x, y, adds = false) => {
    editor.choose(tool);
    editor.tap({ at: { x, y }, reach: 4, adds });
  };
  const drag = (tool, ...points) => {
    editor.choose(tool);
    const [from, ...rest] = points.map(([x, y]) => ({ x, y }));
    editor.beginStroke({ at: from, reach: 4 });
    for (const to of rest) editor.reach(to);
    editor.finish();
  };
  const slide = (measure, value) => {
    editor.reshape(editor.inspected.value, measure, value);
    editor.finish();
  };
  return {
    editor,
    history,
    said,
    tap,
    drag,
    slide,
    level: () => designOf(history.draft.value, design.name),
    all: () => designOf(history.draft.value, 'Test').objects,
  };
}
