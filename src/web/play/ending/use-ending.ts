import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playEndTune } from './celebration.tsx';

/** Time to see the last move play out before the end screen takes its room. */
const PAUSE_MS = 700;

type Ending = {
  readonly screen: 'none' | 'shown' | 'aside';
  /** Only a win that has just happened is celebrated, not one opened again. */
  readonly celebrating: boolean;
};

const PLAYING: Ending = { screen: 'none', celebrating: false };

/** Asked when the play ends. `won` is undefined for an end that is neither a win nor a loss to whoever is here. */
type Finale = { lastMoveMs(): number; won(): boolean | undefined };

/** Each play brings its own `over`. */
export function useEnding(
  over: ReadonlySignal<boolean>,
  finale: Finale,
): [Ending, (screen: Ending['screen']) => void] {
  const [ending, setEnding] = useState({ ...PLAYING, over });

  useLayoutEffect(() => {
    let opening = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const end = (): void => {
      const won = finale.won();
      const celebrating = won === true;
      setEnding({ over, celebrating, screen: 'none' });
      if (won !== undefined) playEndTune(won);
      timer = setTimeout(() => setEnding({ over, celebrating, screen: 'shown' }), PAUSE_MS);
    };
    const unsubscribe = over.subscribe((isOver) => {
      clearTimeout(timer);
      setEnding({ over, celebrating: false, screen: isOver && opening ? 'shown' : 'none' });
      if (isOver && !opening) timer = setTimeout(end, finale.lastMoveMs());
      opening = false;
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [over]);

  return [ending.over === over ? ending : PLAYING, (screen) => setEnding({ ...ending, screen })];
}
