import { render, type VNode } from 'preact';
import { onChange } from '../on-change.ts';
import { route } from './router.ts';

/** Shows a dialog over whatever page is open. Resolves when it is closed, or the page is left. */
export function showOverPage(dialog: (close: () => void) => VNode): Promise<void> {
  return new Promise((resolve) => {
    const host = document.body.appendChild(document.createElement('div'));
    const stop = onChange(route, close);
    function close(): void {
      stop();
      render(null, host);
      host.remove();
      resolve();
    }
    render(dialog(close), host);
  });
}
