import { useLayoutEffect } from 'preact/hooks';
import { settings } from '../base/storage/settings.ts';
import { keyName } from '../play/frame/shortcuts.ts';

/** By `keyName`. */
export type Actions = Readonly<Record<string, () => void>>;

/** Keys for the whole page. They give way to a dialog, and to typing. */
export function useKeys(active: boolean, actions: Actions): void {
  useLayoutEffect(() => {
    const keyDown = (event: KeyboardEvent): void => {
      const key = keyName(event);
      const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
      if (!active || event.altKey || !Object.hasOwn(actions, key)) return;
      if (document.querySelector('dialog[open]')) return;
      if (key.length === 1 && (isTyping || !settings.peek().shortcuts)) return;
      event.preventDefault();
      actions[key]!();
    };
    addEventListener('keydown', keyDown);
    return () => removeEventListener('keydown', keyDown);
  });
}
