// What `pastimery serve --game` loads.
export { game } from './dist/game.js';

/** @type {import('pastimery/ui').Box} */
export const box = {
  title: 'Nim',
  blurb: 'Take any number from one row. Whoever takes the last counter wins.',
  folder: new URL('dist/', import.meta.url),
  picture: 'picture.svg',
};
