import { type Press, watchEditing } from '../../../../ui/viewport/editing.ts';
import { type DraftView, toField, UNIT } from './view.ts';
import type { Editor } from './editor.ts';

export function watchPointer(view: DraftView, editor: Editor, ended: AbortSignal): void {
  const onField = ({ at, reach, adds }: Press): Press => ({ at: toField(at), reach: reach * UNIT, adds });
  watchEditing(
    view.viewport,
    {
      pressed: () => (view.cursor.value = undefined),
      tap: (press) => editor.tap(onField(press)),
      canErase: (press) => editor.keyAt(onField(press)) !== undefined,
      erase: (press) => editor.eraseAt(onField(press)),
      beginStroke: (press) => editor.beginStroke(onField(press)),
      reach: (at) => editor.reach(toField(at)),
      finish: () => editor.finish(),
      cancel: () => editor.cancel(),
    },
    ended,
  );
  view.viewport.element.addEventListener('pointerleave', () => (editor.ghost.value = undefined), {
    signal: ended,
  });
}
