// What `pastimery serve --game` loads.
export { game } from './dist/game.js';

/** @type {import('pastimery/ui').Box} */
export const box = {
  title: 'Baker’s Game',
  blurb: 'FreeCell’s stern parent: every column builds by suit.',
  folder: new URL('dist/', import.meta.url),
  picture: 'picture.svg',
};
