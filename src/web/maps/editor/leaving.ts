import { useLayoutEffect, useRef } from 'preact/hooks';
import { HOME } from '../../base/addresses.ts';
import { cameFromInside, catchBack, goBack, goTo } from '../../base/page/router.ts';

/** While leaving would lose work, Back asks first, be it the browser's or the page's. `leave` goes without asking. */
export function useLeaving(wouldLose: boolean, ask: () => void): { back: () => void; leave: () => void } {
  const now = useRef({ wouldLose, ask });
  now.current = { wouldLose, ask };
  /** Catching Back adds a step to the browser's history, which stays even if the danger passes. */
  const release = useRef<() => void>(null);

  function leave(steps: number): void {
    if (!release.current) return goBack();
    release.current();
    if (cameFromInside()) history.go(-steps);
    else goTo(HOME);
  }

  function caught(): void {
    if (!now.current.wouldLose) return leave(1);
    release.current = catchBack(caught);
    now.current.ask();
  }

  useLayoutEffect(() => {
    if (wouldLose) release.current ??= catchBack(caught);
  }, [wouldLose]);
  useLayoutEffect(() => () => release.current?.(), []);
  return { back: () => (wouldLose ? ask() : leave(2)), leave: () => leave(2) };
}
