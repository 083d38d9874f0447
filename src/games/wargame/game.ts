import type { Game } from '../../core/contract.ts';
import { designTable } from '../../core/design.ts';
import { newKey } from '../../kits/chance/secret-key.ts';
import { rules } from './rules/index.ts';
import { parseScenario } from './rules/reading/parse.ts';
import { type Scenario, type Setup, shownSides } from './rules/scenario.ts';
import type { Input, Scene } from './rules/scene.ts';
import { SCENARIOS } from './scenarios/index.ts';
import { choose, coach, playtest } from './solver/index.ts';
import { STRENGTHS } from './solver/report.ts';

export const game: Game<Scenario, Setup, Input, Scene> = {
  id: 'wargame',
  rules: [rules],
  undo: false,
  // The end of a game shows its key, and so every die of a second try.
  oneTry: true,
  levels: SCENARIOS,
  parseLevel: parseScenario,
  deal: (scenario, below) => ({ key: newKey(below), scenario }),
  dealsAtOnce: () => true,
  levelOf: ({ scenario }) => scenario,
  // Where its map was cut from changes no game.
  table: ({ scenario }) => designTable(scenario.name, { ...scenario, source: undefined }, undefined),
  // A score depends on the opponent, so it sets no record.
  rank: () => undefined,
  choose,
  strengths: STRENGTHS,
  coach(recording, question) {
    return coach(this, recording, question);
  },
  playtester: {
    report: (scenario) => playtest(game, scenario),
    solve: (scenario) => playtest(game, scenario).recording,
  },
  opensAs: { game: 'table', level: async (scenario) => (await import('./as-table.ts')).tableOf(scenario) },
  seatNames: ({ scenario }) => shownSides(scenario).map(({ name }) => name),
  turn: ({ phase, standings }) => ({
    number: phase,
    awaited: standings.flatMap(({ awaited }, seat) => (awaited ? [seat] : [])),
  }),
  timeout: { type: 'timeout' },
};
