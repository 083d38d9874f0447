import { playable } from './playable.ts';
import { choose } from './solver/bot/bot.ts';
import { coach } from './solver/coach/coach.ts';

export const game: typeof playable = {
  ...playable,
  choose,
  coach(recording, question) {
    return coach(this, recording, question);
  },
};
