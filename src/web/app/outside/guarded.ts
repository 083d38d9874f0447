import { t } from '../../../core/language.ts';
import type { Cleanup, GameUi } from '../../../ui/contract.ts';

/** Keeps another package's styles to the time when it is on the screen, and its faults to its own part of it. */
export function guarded(title: string, ui: GameUi, styles: HTMLLinkElement | undefined): GameUi {
  let showing = 0;
  function count(change: 1 | -1): void {
    showing += change;
    if (styles) styles.media = showing > 0 ? 'all' : 'not all';
  }

  function show(host: HTMLElement, draw: () => Cleanup): Cleanup {
    let cleanUp: Cleanup;
    count(1);
    try {
      cleanUp = draw();
    } catch (error) {
      reportError(error);
      const textContent = t('{title} comes from another package, and could not be drawn ({error}).', {
        title,
        error: String(error),
      });
      host.replaceChildren(
        Object.assign(document.createElement('p'), { className: 'fault', role: 'alert', textContent }),
      );
      cleanUp = () => host.replaceChildren();
    }
    return () => {
      attempt(cleanUp);
      count(-1);
    };
  }

  const { workshop } = ui;
  return {
    ...ui,
    view: (host, port, room) => show(host, () => ui.view(host, port, room)),
    chooser: (host, level, begin) => show(host, () => ui.chooser(host, level, begin)),
    // The home page asks this, and is every game's.
    describe: (table, setup) => attempt(() => ui.describe(table, setup)) ?? { name: table, detail: '' },
    ...(workshop && {
      workshop: {
        ...workshop,
        async open() {
          const designer = await workshop.open();
          return { ...designer, view: (host, bench) => show(host, () => designer.view(host, bench)) };
        },
      },
    }),
  };
}

function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch (error) {
    reportError(error);
    return undefined;
  }
}
