import { BadInput } from '../../../../core/bad-input.ts';
import { t } from '../../../../core/language.ts';
import { contains, hexAt, hexesIn, type Point } from '../../../../kits/hex/index.ts';
import { paste, placesOf } from '../state/clip.ts';
import type { Editor } from '../state/editor.ts';
import type { Stroke } from './tool.ts';

/** A drag takes a block of columns and rows. While a paste is in hand, a press puts it down. */
export function select(editor: Editor, at: Point, adds: boolean): Stroke {
  const { layout, bounds } = editor.map.meta;
  const clip = editor.pasting.peek() && editor.clipboard.peek();
  const from = hexAt(layout, at);
  let to = from;
  if (clip) {
    return {
      reach: (point) => (to = hexAt(layout, point)),
      finish() {
        editor.pasting.value = false;
        try {
          editor.history.extend(paste(editor.map, editor.variant.peek(), clip, to));
        } catch (error) {
          if (!(error instanceof BadInput)) throw error;
          return editor.notifier.notify(t('Nothing was pasted: {message}.', { message: error.message }));
        }
        editor.selection.value = placesOf(clip, layout, to).filter((hex) => editor.has(hex));
      },
    };
  }

  const earlier = adds ? editor.selection.peek() : [];
  function take(): void {
    const block = {
      left: Math.max(bounds.left, Math.min(from.x, to.x)),
      top: Math.max(bounds.top, Math.min(from.y, to.y)),
      right: Math.min(bounds.right, Math.max(from.x, to.x)),
      bottom: Math.min(bounds.bottom, Math.max(from.y, to.y)),
    };
    editor.selection.value = [...earlier.filter((hex) => !contains(block, hex)), ...hexesIn(block)];
  }
  take();
  return {
    reach(point) {
      const before = to;
      to = hexAt(layout, point);
      if (to.x !== before.x || to.y !== before.y) take();
    },
  };
}
