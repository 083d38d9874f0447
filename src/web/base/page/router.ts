import { signal } from '@preact/signals';
import { HOME } from '../addresses.ts';

export type Route = {
  /** Relative to the site's base, with no slash at either end: `play/mines`. */
  readonly path: string;
  readonly fragment: URLSearchParams;
  /** Differs for every navigation, even to the same address. */
  readonly visit: number;
};

const base = new URL(document.baseURI);
let visits = 0;
let onBack: (() => void) | undefined;

export const route = signal(readRoute());

/** A file host may show a page as `play/mines/`, `play/mines/index.html` or `play/mines.html`. */
function readRoute(): Route {
  return {
    path: location.pathname.slice(base.pathname.length).replace(/(^|\/)index\.html$|\.html$|\/$/, ''),
    fragment: new URLSearchParams(location.hash.slice(1)),
    visit: visits++,
  };
}

/** Opens the site's own links without loading the page again. */
export function followLinks(): void {
  addEventListener('popstate', () => (onBack ? onBack() : (route.value = readRoute())));
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const elsewhere = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link?.href.startsWith(base.href) || link.target || link.download || elsewhere) return;
    event.preventDefault();
    goTo(link.href);
  });
}

export function goTo(address: string, how: 'pushState' | 'replaceState' = 'pushState'): void {
  history[how](null, '', address);
  route.value = readRoute();
  scrollTo(0, 0);
}

/** Makes Back close something on this page instead of leaving it, until the function that it returns is called. */
export function catchBack(close: () => void): () => void {
  history.pushState(history.state, '');
  onBack = close;
  return () => (onBack = undefined);
}

/** To the screen before, or home if this page was opened directly. */
export function goBack(): void {
  if (cameFromInside()) history.back();
  else goTo(HOME);
}

/** Whether the player came here from another page of the site, rather than opening this one. */
export function cameFromInside(): boolean {
  return route.peek().visit > 0;
}
