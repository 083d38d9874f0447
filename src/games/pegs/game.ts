import type { Game } from '../../core/contract.ts';
import { winOf } from '../../kits/playtest/play-shots.ts';
import { foresee } from './foresight.ts';
import { type Level, levelOf, parseLevel, tableOf } from './level.ts';
import { LEVELS } from './levels/index.ts';
import { rules } from './rules/index.ts';
import type { Input, Scene } from './rules/scene.ts';
import type { Setup } from './rules/setup.ts';
import { coach } from './solver/coach.ts';
import { generate } from './solver/generate.ts';
import { playtest } from './solver/playtest.ts';

export const game: Game<Level, Setup, Input, Scene> = {
  id: 'pegs',
  rules: [rules],
  undo: true,
  oneTry: false,
  levels: LEVELS,
  parseLevel,
  deal: (level, below) =>
    'generate' in level ? { ...generate(level.generate, below), generated: level.generate } : level,
  dealsAtOnce: (level) => !('generate' in level),
  daily: (difficulty) => ({ generate: difficulty }),
  levelOf,
  table: tableOf,
  rank: ({ winners, score }, { log }) => (winners.length > 0 ? [log.length, -score] : undefined),
  tally: ({ shotsFired }) => ({ shots: shotsFired }),
  waiting: ({ shotsFired, design }) => shotsFired === 0 && design.goal === 'score',
  progress: ({ progress, target }) => Math.min(1, progress / Math.max(1, target)),
  foresee,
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
};
