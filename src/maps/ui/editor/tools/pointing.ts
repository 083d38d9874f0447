// The tools that look, name and measure, and the one that moves the guide.
import { hexAt, type Point } from '../../../../kits/hex/index.ts';
import { setGuide } from '../../../document/meta.ts';
import { setField } from '../../../document/patch.ts';
import type { Editor } from '../state/editor.ts';
import { measureWords } from '../state/words.ts';
import type { Stroke } from './tool.ts';

export function look(editor: Editor, at: Point): Stroke {
  return { finish: () => editor.inspect(hexAt(editor.map.meta.layout, at)) };
}

export function settlement(editor: Editor, at: Point): Stroke {
  const hex = hexAt(editor.map.meta.layout, at);
  return {
    finish() {
      // A press on one that is there is for renaming it. The inspector can change its rank.
      if (editor.has(hex) && !editor.sheet.peek().hex(hex).settlement)
        editor.history.extend([setField(editor.variant.peek(), hex, 'settlement', editor.settlement.peek())]);
      editor.inspect(hex, 'name');
    },
  };
}

export function label(editor: Editor, at: Point): Stroke {
  return { finish: () => editor.inspect(hexAt(editor.map.meta.layout, at), 'label') };
}

export function note(editor: Editor, at: Point): Stroke {
  return { finish: () => editor.inspect(hexAt(editor.map.meta.layout, at), 'note') };
}

/** A drag measures. So do two taps, between which the map can be moved. */
export function ruler(editor: Editor, at: Point): Stroke {
  const { layout } = editor.map.meta;
  const here = hexAt(layout, at);
  const [start, end] = editor.measure.peek() ?? [];
  return {
    reach: (to) => (editor.measure.value = [here, hexAt(layout, to)]),
    finish(moved) {
      if (!moved) editor.measure.value = [start && start === end ? start : here, here];
      // A key may have picked another tool during the drag.
      const ends = editor.measure.peek();
      if (ends) editor.notifier.announce(measureWords(editor.map.meta, ...ends));
    },
  };
}

export function moveGuide(editor: Editor, at: Point): Stroke {
  const place = editor.map.meta.guide?.place;
  if (!place) return {};
  return {
    reach({ x, y }) {
      editor.guideTrial.value = { place: { ...place, x: place.x + x - at.x, y: place.y + y - at.y } };
    },
    finish: () => editor.history.extend(setGuide(editor.guideTrial.peek())),
    end: () => (editor.guideTrial.value = {}),
  };
}
