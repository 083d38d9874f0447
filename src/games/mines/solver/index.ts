export { choose } from './bot.ts';
export { coach } from './coach.ts';
export { layWithoutGuesses } from './no-guess.ts';
