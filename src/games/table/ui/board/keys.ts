import type { Point } from '../../../../kits/hex/index.ts';
import { keyName } from '../../../../maps/ui/table/keys.ts';
import type { BoardView } from './board-view.ts';

/** By the key's name in capitals, after any `Ctrl+`. */
export type KeyActions = Readonly<Record<string, ((event: KeyboardEvent) => void) | undefined>>;

/** The keys that every board has. */
export function boardKeys(view: Pick<BoardView, 'zoom'>, step: (by: Point) => void): KeyActions {
  return {
    ARROWLEFT: () => step({ x: -1, y: 0 }),
    ARROWRIGHT: () => step({ x: 1, y: 0 }),
    ARROWUP: () => step({ x: 0, y: -1 }),
    ARROWDOWN: () => step({ x: 0, y: 1 }),
    '+': () => view.zoom(1.5),
    '=': () => view.zoom(1.5),
    '-': () => view.zoom(1 / 1.5),
    0: () => view.zoom(0),
  };
}

export function pressKey(actions: KeyActions, event: KeyboardEvent): void {
  const action = actions[keyName(event)];
  // Alt with an arrow is the browser's way back.
  if (!action || event.defaultPrevented || (event.altKey && event.key.startsWith('Arrow'))) return;
  event.preventDefault();
  action(event);
}
