import { t, translated } from '../../../../core/language.ts';
import { type Hex, hexAt, type Point } from '../../../../kits/hex/index.ts';
import { MOST_SYMBOLS, symbolsIn } from '../../../document/marks.ts';
import { setSymbols } from '../../../document/edits/symbols.ts';
import { symbolCalled, symbolName } from '../../../drawing/symbols/search.ts';
import type { Editor } from '../state/editor.ts';
import type { Stroke } from './tool.ts';

/** A press puts the symbol down, or takes it up if the hex has it. */
export function symbol(editor: Editor, at: Point): Stroke {
  const hex = hexAt(editor.map.meta.layout, at);
  return { finish: () => editor.has(hex) && toggleSymbol(editor, hex, editor.symbol.peek()) };
}

export function toggleSymbol(editor: Editor, hex: Hex, id: string): void {
  const { map, notifier } = editor;
  const sheet = editor.sheet.peek();
  const held = symbolsIn(sheet.hex(hex));
  const removes = held.includes(id);
  if (!removes && symbolCalled(sheet.pictures, id) !== id)
    return notifier.notify(t('The map no longer has that picture. Choose another symbol.'));
  if (!removes && held.length >= MOST_SYMBOLS)
    return notifier.notify(t('A hex has room for {most} symbols.', { most: MOST_SYMBOLS }));
  editor.history.commit(
    setSymbols(map, editor.variant.peek(), hex, removes ? held.filter((each) => each !== id) : [...held, id]),
  );
  const name = translated(symbolName(sheet.pictures, id));
  notifier.announce(removes ? t('{name} removed', { name }) : t('{name} added', { name }));
}
