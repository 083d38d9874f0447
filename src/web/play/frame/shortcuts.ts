import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import type { Guide, Pair } from '../../../ui/contract.ts';
import { settings } from '../../base/storage/settings.ts';

/** The keys that every game has, as `keyName` names them. */
const KEYS = {
  newGame: ['N', 'F2'],
  restart: ['R'],
  pause: ['P'],
  undo: ['U', 'Ctrl+Z'],
  redo: ['Y', 'Ctrl+Y'],
  keys: ['?'],
};
const SHORTCUTS = {
  newGame: [t('N or F2'), t('New game')],
  restart: ['R', t('Restart this game')],
  pause: ['P', t('Pause or resume')],
  undo: [t('U or Ctrl+Z'), t('Undo')],
  redo: [t('Y or Ctrl+Y'), t('Redo')],
  keys: ['?', t('List the keys')],
} as const satisfies Record<keyof typeof KEYS, Pair>;

/** A game's own keys, and then those of the table round it. */
export function keysOf({ keys }: Guide, canUndo: boolean): Pair[] {
  const unused: Pair[] = canUndo ? [] : [SHORTCUTS.undo, SHORTCUTS.redo];
  return [...keys, ...Object.values(SHORTCUTS).filter((pair) => !unused.includes(pair))];
}

export function useShortcuts(actions: Record<keyof typeof SHORTCUTS, () => void>): void {
  useLayoutEffect(() => {
    const byName: Record<string, (() => void) | undefined> = actions;
    const keyDown = (event: KeyboardEvent): void => {
      const key = keyName(event);
      if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
      if (event.target instanceof Element && event.target.matches('textarea, input:not([type]), [type=text]'))
        return;
      if (key.length === 1 && !settings.peek().shortcuts) return;
      const [name = ''] = Object.entries(KEYS).find(([, keys]) => keys.includes(key)) ?? [];
      if (!name) return;
      event.preventDefault();
      if (!event.repeat || name === 'undo' || name === 'redo') byName[name]?.();
    };
    addEventListener('keydown', keyDown);
    return () => removeEventListener('keydown', keyDown);
  });
}

/** A Mac's Command counts as Ctrl, and its way to redo, with Shift and Z, as Ctrl+Y. */
export function keyName({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key.toUpperCase();
  if (!ctrlKey && !metaKey) return name;
  return name === 'Z' && shiftKey ? 'Ctrl+Y' : `Ctrl+${name}`;
}
