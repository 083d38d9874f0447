import type { Game } from '../../core/contract.ts';
import { winOf } from '../../kits/playtest/play-shots.ts';
import { foresee } from './foresight.ts';
import { readFrozenBubble } from './formats/frozen-bubble.ts';
import { type Level, levelOf, parseLevel, tableOf } from './level.ts';
import { LEVELS } from './levels/index.ts';
import { isContent, mustGo } from './rules/bubbles.ts';
import { rules } from './rules/index.ts';
import type { Input, Scene } from './rules/scene.ts';
import { SEEDS, type Setup } from './rules/setup.ts';
import { choose } from './solver/choose.ts';
import { coach } from './solver/coach.ts';
import { generate } from './solver/generate.ts';
import { playtest } from './solver/playtest.ts';

function toClear(cells: string): number {
  return cells.split('').filter((sign) => isContent(sign) && mustGo(sign)).length;
}

export const game: Game<Level, Setup, Input, Scene> = {
  id: 'bubbles',
  rules: [rules],
  undo: false,
  oneTry: false,
  levels: LEVELS,
  parseLevel,
  deal: (level, below) =>
    'generate' in level
      ? { ...generate(level.generate, below), generated: level.generate }
      : { ...level, seed: below(SEEDS) },
  dealsAtOnce: (level) => !('generate' in level),
  daily: (difficulty) => ({ generate: difficulty }),
  levelOf,
  table: tableOf,
  rank: ({ winners, score }) => (winners.length > 0 ? [-score] : undefined),
  waiting: ({ ticks, cannons }) => ticks === 0 && cannons.every(({ fired }) => fired === 0),
  progress: ({ design, cells }) =>
    1 - Math.min(1, toClear(cells) / Math.max(1, toClear(design.rows.join('')))),
  seatNames: () => ['Yellow cannon', 'Red cannon'],
  foresee,
  choose,
  coach(recording, question) {
    return coach(this, recording, question);
  },
  playtester: {
    report(level) {
      if ('generate' in level) throw new TypeError('Only a design can be play-tested');
      return playtest(level);
    },
    solve: (level) => ('generate' in level ? undefined : winOf(game, level, playtest(level))),
  },
  importLevels: readFrozenBubble,
};
