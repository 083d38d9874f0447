// The tools that work on whole hexes with the ink or the eraser.
import { t } from '../../../../core/language.ts';
import { disc, type Hex, hexAt, hexKey, type Layout, line, type Point } from '../../../../kits/hex/index.ts';
import type { MapEdit } from '../../../document/patch.ts';
import { symbolsIn } from '../../../document/marks.ts';
import { realmName } from '../../../document/realms.ts';
import type { Editor } from '../state/editor.ts';
import { erase, isWater, paint, paintRealm, provinceOf, regionOf } from '../state/edits.ts';
import type { Stroke } from './tool.ts';

export function brush(editor: Editor, at: Point): Stroke {
  return sweep(editor, at, (hexes) => inked(editor, hexes));
}

export function eraser(editor: Editor, at: Point): Stroke {
  return sweep(editor, at, (hexes) => erase(editor.map, editor.variant.peek(), hexes, editor.erasing.peek()));
}

export function straightLine(editor: Editor, at: Point): Stroke {
  const { layout } = editor.map.meta;
  const reach = (to: Point): void => {
    editor.outline.value = swathe(layout, hexAt(layout, at), hexAt(layout, to), editor.radius.peek());
  };
  reach(at);
  return {
    reach,
    finish: () => editor.history.extend(inked(editor, editor.outline.peek())),
    end: () => (editor.outline.value = []),
  };
}

export function fill(editor: Editor, at: Point): Stroke {
  const sheet = editor.sheet.peek();
  return {
    finish: () =>
      editor.history.extend(inked(editor, regionOf(sheet, hexAt(sheet.layout, at), editor.ink.peek()))),
  };
}

/** A realm stops at the shore, so that a broad brush can run along it. A stroke that begins at sea paints the sea too. */
export function realm(editor: Editor, at: Point): Stroke {
  const [sheet, name] = [editor.sheet.peek(), editor.realm.peek()];
  if (name === undefined)
    return { finish: () => editor.notifier.notify(t('Add a realm first, with “Realms” below.')) };
  const start = hexAt(sheet.layout, at);
  const claimed = (hexes: readonly Hex[]): MapEdit =>
    paintRealm(editor.map, editor.variant.peek(), hexes, name || undefined, editor.bordersFollow.peek());
  if (editor.fillingRealm.peek())
    return { finish: () => editor.history.extend(claimed(provinceOf(sheet, start))) };
  const goesToSea = name === '' || isWater(sheet, start);
  return sweep(editor, at, (hexes) => claimed(hexes.filter((hex) => goesToSea || !isWater(sheet, hex))));
}

/** It takes up the symbol, if there is one, or else the ground. The realm is ready for its own tool either way. */
export function pick(editor: Editor, at: Point): Stroke {
  const sheet = editor.sheet.peek();
  const fields = sheet.hex(hexAt(sheet.layout, at));
  const { terrain, cover } = fields;
  return {
    finish() {
      editor.realm.value = realmName(fields) ?? editor.realm.peek();
      const symbol = symbolsIn(fields).at(-1);
      if (symbol !== undefined) {
        editor.chooseSymbol(symbol);
        return editor.take('symbol');
      }
      if (terrain === undefined && cover === undefined) return;
      editor.ink.value = cover ? { cover } : { terrain: terrain! };
      editor.take('brush');
    },
  };
}

function inked({ map, variant, ink }: Editor, hexes: readonly Hex[]): MapEdit {
  return paint(map, variant.peek(), hexes, ink.peek());
}

/** It covers all the way from one sample of the pointer to the next, so that a fast stroke skips no hex. */
function sweep(editor: Editor, at: Point, patchFor: (hexes: Hex[]) => MapEdit): Stroke {
  const { layout } = editor.map.meta;
  let tip = hexAt(layout, at);
  const reach = (to: Point): void => {
    const from = tip;
    tip = hexAt(layout, to);
    editor.history.extend(patchFor(swathe(layout, from, tip, editor.radius.peek())));
  };
  reach(at);
  return { reach };
}

function swathe(layout: Layout, from: Hex, to: Hex, radius: number): Hex[] {
  const hexes = line(layout, from, to).flatMap((hex) => disc(layout, hex, radius));
  return [...new Map(hexes.map((hex) => [hexKey(hex), hex])).values()];
}
