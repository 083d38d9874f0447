import type { Signal } from '@preact/signals';
import { t } from '../../../core/language.ts';
import type { Hex } from '../../../kits/hex/index.ts';
import { ARROWS } from '../../../ui/arrow-keys.ts';
import type { MapTable } from './map-table.ts';

export const TABLE_KEYS = [
  [t('← or → or ↑ or ↓'), t('Move the cursor')],
  [t('+ or - or 0'), t('Zoom in, out, or to the whole map')],
] as const;

type Keys = {
  readonly cursor: Signal<Hex | undefined>;
  /** An arrow key has moved the cursor. */
  readonly moved: (hex: Hex) => void;
  /** By the key's name in capitals, after any `Ctrl+`. Each is told where the cursor is. */
  readonly actions: Readonly<Record<string, (hex: Hex, shifted: boolean) => void>>;
};

/** For the map's own element, so that they never catch what is typed elsewhere. */
export function watchKeys(table: MapTable, { cursor, moved, actions }: Keys, ended: AbortSignal): void {
  const all: Keys['actions'] = {
    '+': () => table.zoom(1.5),
    '=': () => table.zoom(1.5),
    '-': () => table.zoom(1 / 1.5),
    0: () => table.zoom(0),
    ...actions,
  };

  function step(from: Hex, by: Hex): void {
    const to = (cursor.value = table.nearest({ x: from.x + by.x, y: from.y + by.y }));
    table.reveal(to);
    moved(to);
  }

  function down(event: KeyboardEvent): void {
    const [arrow, action] = [arrowOf(event), all[keyName(event)]];
    if (!arrow && !action) return;
    event.preventDefault();
    const here = cursor.peek() ?? table.middle;
    if (arrow) step(here, arrow);
    else action?.(here, event.shiftKey);
  }

  table.viewport.element.addEventListener('keydown', down, { signal: ended });
}

/** The step in columns and rows. With Alt or Ctrl, an arrow is the browser's. */
export function arrowOf({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): Hex | undefined {
  return altKey || ctrlKey || metaKey ? undefined : ARROWS[key];
}

/** In capitals, after any `Ctrl+`. */
export function keyName({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  // AltGr, which some layouts need for brackets, comes as Ctrl and Alt together.
  return ((ctrlKey || metaKey) && !altKey ? 'Ctrl+' : '') + key.toUpperCase();
}
