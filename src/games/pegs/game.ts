import type { Game } from '../../core/contract.ts';
import { isRecord } from '../../core/json.ts';
import { builtIn } from '../../core/language.ts';
import { winOf } from '../../kits/playtest/play-shots.ts';
import { foresee } from './foresight.ts';
import { type Level, levelOf, parseLevel, tableOf } from './level.ts';
import { LEVELS } from './levels/index.ts';
import { firstRules, isRestless, rules } from './rules/index.ts';
import type { Input, Scene } from './rules/scene.ts';
import type { Setup } from './rules/setup.ts';
import { choose, STRENGTHS } from './solver/choose.ts';
import { coach } from './solver/coach.ts';
import { generate } from './solver/generate.ts';
import { playtest } from './solver/playtest.ts';

export const game: Game<Level, Setup, Input, Scene> = {
  id: 'pegs',
  rules: [rules, firstRules],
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
  rank({ winners, score }, { log, setup }) {
    const { duel, scoring } = isRecord(setup) ? setup : {};
    // A duel's result depends on the rival.
    if (winners.length === 0 || duel) return undefined;
    return scoring ? [-score, log.length] : [log.length, -score];
  },
  tally: ({ shotsFired }) => ({ shots: shotsFired }),
  waiting: ({ shotsFired, design }) => shotsFired === 0 && !isRestless(design),
  progress: ({ progress, target }) => Math.min(1, progress / Math.max(1, target)),
  seatNames: () => [builtIn('First player'), builtIn('Second player')],
  foresee,
  turn: ({ status, shotsFired, turn = 0 }) =>
    status === 'aiming' ? { number: shotsFired + 1, awaited: [turn] } : { number: shotsFired, awaited: [] },
  timeout: { aim: 0 },
  choose,
  strengths: STRENGTHS,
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
