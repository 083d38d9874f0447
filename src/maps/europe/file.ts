// Browsers and Node both have these.
declare const URL: new (path: string, base: string) => { readonly href: string };
declare global {
  interface ImportMeta {
    url: string;
  }
}

/** What stands for the built-in map in commands and addresses. */
export const EUROPE = 'europe';

/** The ready .hexmap: an address to `fetch` in a browser, and a `file:` one in Node. `npm run europe` makes it. */
export const EUROPE_URL: string = new URL('./europe.hexmap', import.meta.url).href;
