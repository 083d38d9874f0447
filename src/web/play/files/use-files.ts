import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../../../core/contract.ts';
import { notifyMissingPart } from '../../base/page/missing-parts.ts';
import { droppedIn } from '../../base/page/open-file-button.tsx';

const MIDDLE_PASTE_MS = 500;

export type Files = typeof import('./files.tsx');

/** The code for other programs' files is fetched when it is first wanted. */
export function withFiles(use: (files: Files) => void): void {
  import('./files.tsx').then(use, notifyMissingPart);
}

/** Hands over what is dropped or pasted anywhere on the page. */
export function useDropAndPaste(game: Game, open: (file: Blob) => void): void {
  const latest = useRef(open);
  latest.current = open;
  useLayoutEffect(() => {
    if (!game.files) return undefined;
    const left = new AbortController();
    // The document hears of a drop before the window, where one that nothing has taken is dealt with.
    const on = <Type extends keyof DocumentEventMap>(
      type: Type,
      hear: (event: DocumentEventMap[Type]) => void,
    ): void => document.addEventListener(type, hear, { signal: left.signal });

    on('drop', (event) => {
      const [file, another] = droppedIn(event);
      if (another || !(file instanceof File)) return;
      event.preventDefault();
      latest.current(file);
    });

    // On Linux the middle button pastes, but at a table it belongs to the game.
    let middleAt = -Infinity;
    on('mouseup', ({ button, timeStamp }) => button === 1 && (middleAt = timeStamp));
    on('keydown', () => (middleAt = -Infinity));
    on('paste', ({ target, clipboardData, timeStamp }) => {
      const typing = target instanceof Element && target.closest('input, textarea');
      const text = typing ? '' : (clipboardData?.getData('text') ?? '');
      // A spreadsheet copies a picture of its cells along with their text.
      const file = text.trim() === '' ? clipboardData?.files[0] : new Blob([text]);
      if (file && !typing && timeStamp - middleAt > MIDDLE_PASTE_MS) latest.current(file);
    });
    return () => left.abort();
  }, [game]);
}
