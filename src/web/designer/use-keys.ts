import { useLayoutEffect } from 'preact/hooks';
import { keyName } from '../play/table/shortcuts.ts';

/** By `keyName`. */
export type Actions = Readonly<Record<string, () => void>>;

/** Keys for the whole page. They give way to a dialog, and to typing. */
export function useKeys(active: boolean, actions: Actions): void {
  useLayoutEffect(() => {
    const keyDown = (event: KeyboardEvent): void => {
      const key = keyName(event);
      const isTyping =
        event.target instanceof Element && event.target.matches('input, textarea') && key.length === 1;
      if (
        !active ||
        isTyping ||
        event.altKey ||
        document.querySelector('dialog[open]') ||
        !Object.hasOwn(actions, key)
      )
        return;
      event.preventDefault();
      actions[key]!();
    };
    addEventListener('keydown', keyDown);
    return () => removeEventListener('keydown', keyDown);
  });
}
