import { useLayoutEffect, useState } from 'preact/hooks';
import { resultOf } from '../../core/result.ts';
import type { GameUi } from '../../ui/contract.ts';
import { playEndTune } from './celebration.tsx';
import type { LocalPlay } from './local-play.ts';

/** Time to see the last move play out before the end screen takes its room. */
const PAUSE_MS = 700;

type Ending = {
  readonly screen: 'none' | 'shown' | 'aside';
  /** Only a win that has just happened is celebrated, not one opened again. */
  readonly celebrating: boolean;
};

const PLAYING: Ending = { screen: 'none', celebrating: false };

export function useEnding(local: LocalPlay, ui: GameUi): [Ending, (screen: Ending['screen']) => void] {
  const [ending, setEnding] = useState({ ...PLAYING, local });

  useLayoutEffect(() => {
    let opening = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const end = (): void => {
      const celebrating = ui.verdict?.(local.play.scene(0)).triumph ?? resultOf(local.play).won;
      setEnding({ local, celebrating, screen: 'none' });
      playEndTune(celebrating);
      timer = setTimeout(() => setEnding({ local, celebrating, screen: 'shown' }), PAUSE_MS);
    };
    const unsubscribe = local.over.subscribe((over) => {
      clearTimeout(timer);
      setEnding({ local, celebrating: false, screen: over && opening ? 'shown' : 'none' });
      if (over && !opening) timer = setTimeout(end, ui.lastMoveMs?.(local.play.scene(0)) ?? 0);
      opening = false;
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [local, ui]);

  return [ending.local === local ? ending : PLAYING, (screen) => setEnding({ ...ending, screen })];
}
