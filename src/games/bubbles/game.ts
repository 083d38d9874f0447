import type { Game } from '../../core/contract.ts';
import { isRecord } from '../../core/json.ts';
import { builtIn } from '../../core/language.ts';
import { winOf } from '../../kits/playtest/play-shots.ts';
import { foresee } from './foresight.ts';
import { readFrozenBubble } from './formats/frozen-bubble.ts';
import { deal, type Level, levelOf, parseLevel, tableOf } from './level.ts';
import { LEVELS } from './levels/index.ts';
import { bubblesLeft } from './rules/bubbles.ts';
import { rules } from './rules/index.ts';
import { boardsOf, type Input, ownBoard, type PlayScene } from './rules/scene.ts';
import type { Setup } from './rules/setup.ts';
import { choose } from './solver/choose.ts';
import { coach } from './solver/coach.ts';
import { playtest } from './solver/playtest.ts';

export const game: Game<Level, Setup, Input, PlayScene> = {
  id: 'bubbles',
  rules: [rules],
  undo: false,
  oneTry: false,
  levels: LEVELS,
  parseLevel,
  deal,
  dealsAtOnce: (level) => !('generate' in level),
  daily: (difficulty) => ({ generate: difficulty }),
  levelOf,
  table: tableOf,
  // A duel's result depends on the rival.
  rank: ({ winners, score }, { setup }) =>
    winners.length > 0 && !(isRecord(setup) && setup.mode === 'duel') ? [-score] : undefined,
  waiting: (scene) =>
    boardsOf(scene).every(({ ticks, cannons }) => ticks === 0 && cannons.every(({ fired }) => fired === 0)),
  progress(scene) {
    const { design, cells } = ownBoard(scene);
    return 1 - Math.min(1, bubblesLeft(cells) / Math.max(1, bubblesLeft(design.rows.join(''))));
  },
  seatNames: () => [builtIn('Yellow cannon'), builtIn('Red cannon')],
  foresee,
  choose,
  coach(recording, question) {
    return coach(this, recording, question);
  },
  playtester: {
    report(level) {
      if (!('rows' in level)) throw new TypeError('Only a design can be play-tested');
      return playtest(level);
    },
    solve: (level) => ('rows' in level ? winOf(game, level, playtest(level)) : undefined),
  },
  levelText: { read: readFrozenBubble },
};
