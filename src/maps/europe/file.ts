// Browsers and Node both have these.
import { builtIn } from '../../core/language.ts';

declare const URL: new (path: string, base: string) => { readonly href: string };
declare global {
  interface ImportMeta {
    url: string;
  }
}

/** What stands for the built-in map in commands and addresses. */
export const EUROPE = 'europe';

/** What a list says of it, so that a list need not read the file. `preview.jpg` is its picture. */
export const EUROPE_FACTS = { title: builtIn('Europe'), columns: 100, rows: 100, variants: 4 };

/** The ready .hexmap: an address to `fetch` in a browser, and a `file:` one in Node. `npm run europe` makes it. */
export const EUROPE_URL: string = new URL('./europe.hexmap', import.meta.url).href;
