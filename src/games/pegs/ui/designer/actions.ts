// What the buttons and the keys do to the selection.
import { t } from '../../../../core/language.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { MOST_GROUPS } from '../../rules/groups.ts';
import { type Clipping, clippingOf, mirroring, pasting } from './draft/copies.ts';
import { objectsIn } from './draft/draft.ts';
import type { Editor } from './editor.ts';
import { moving, sprinkling, turning } from './draft/edits.ts';
import { grouping, type Motion } from './draft/motion.ts';

/** It outlives a level, so that objects can be copied from one to another. */
let clipboard: Clipping | undefined;

/** Sets the selection moving as one group, or with no motion makes it still. */
export function animate(editor: Editor, motion: Motion | undefined): void {
  const edit = grouping(editor.plan.peek(), editor.selection.peek(), motion);
  if (edit) editor.commit(edit);
  else editor.bench.notify(t('A level holds at most {most} groups.', { most: MOST_GROUPS }));
}

export function nudge(editor: Editor, by: Point): void {
  const edit = moving(editor.plan.peek(), editor.selection.peek(), by);
  if (edit) editor.commit(edit);
  else editor.bench.announce(t('There is no room that way.'));
}

export function turn(editor: Editor, degrees: number): void {
  const selection = editor.selection.peek();
  const edit = selection.length > 0 ? turning(editor.plan.peek(), selection, degrees) : {};
  if (edit) editor.commit(edit);
  else editor.bench.notify(t('There is no room to turn that.'));
}

export function mirror(editor: Editor): void {
  const edit = mirroring(editor.plan.peek(), selectedOrAll(editor));
  editor.add(edit, t('There is nothing that has room for a mirror image.'));
}

export function sprinkle(
  editor: Editor,
  below = (count: number): number => Math.floor(Math.random() * count),
): void {
  const edit = sprinkling(editor.plan.peek().objects, selectedOrAll(editor), below);
  if (objectsIn(edit).length === 0) return editor.bench.notify(t('Add some pegs or bricks first.'));
  editor.commit(edit);
  editor.bench.announce(t('The colours have been sprinkled.'));
}

/** Returns whether anything was copied. */
export function copy(editor: Editor): boolean {
  const selection = editor.selection.peek();
  if (selection.length === 0) return false;
  const clipping = clippingOf(editor.plan.peek(), selection);
  if (clipping.objects.length === 0) {
    editor.bench.notify(t('Portals are copied in pairs. Select both.'));
    return false;
  }
  clipboard = clipping;
  editor.bench.notify(
    t('Copied {count, plural, one {# object} other {# objects}}.', { count: clipping.objects.length }),
  );
  return true;
}

/** A portal without its partner is not copied, so it stays. */
export function cut(editor: Editor): void {
  if (!copy(editor)) return;
  const [{ objects }, copied] = [editor.plan.peek(), new Set(clipboard!.objects)];
  editor.erase(editor.selection.peek().filter((key) => copied.has(objects.get(key)!)));
}

export function paste(editor: Editor): void {
  if (!clipboard) return editor.bench.notify(t('Select something and copy it first.'));
  const edit = pasting(editor.plan.peek(), clipboard) ?? {};
  const keys = objectsIn(edit).map(([key]) => key);
  if (keys.length === 0) return editor.refuse(clipboard.objects.length, t('There is no room to paste that.'));
  editor.commit(edit);
  editor.choose('select');
  editor.select(keys);
}

function selectedOrAll(editor: Editor): readonly string[] {
  const selection = editor.selection.peek();
  return selection.length > 0 ? selection : [...editor.plan.peek().objects.keys()];
}
