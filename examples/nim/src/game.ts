// The headless module. The server, the page and the page's worker all run it.
import type { Game } from 'pastimery';
import {
  badInput,
  type Input,
  isWhole,
  MOST,
  moverOf,
  rules,
  type Scene,
  SEAT_NAMES,
  type Setup,
} from './rules.ts';

/** The number of rows. */
export type Level = number;

export const game: Game<Level, Setup, Input, Scene> = {
  id: 'nim',
  rules: [rules],
  undo: false,
  oneTry: false,
  levels: { short: 3, long: 5 },
  parseLevel(raw) {
    if (isWhole(raw, 1, MOST.rows)) return raw;
    throw badInput(`a level is 1 to ${MOST.rows} rows`);
  },
  deal: (level, below) => Array.from({ length: level }, () => 1 + below(MOST.counters)),
  levelOf: (setup) => setup.length,
  table: (setup) => String(setup.length),
  rank: () => undefined,

  seatNames: () => SEAT_NAMES,
  turn: (scene) => ({ number: scene.turn, awaited: [moverOf(scene)] }),
  timeout: 'resign',
  choose(scene) {
    if (scene.you !== moverOf(scene)) return undefined;
    const { rows } = scene;
    // Whoever leaves rows whose exclusive or is 0 can win. Failing that, it takes one counter and hopes.
    const sum = rows.reduce((all, count) => all ^ count);
    const winning = rows.findIndex((count) => (count ^ sum) < count);
    if (winning >= 0) return { row: winning, leave: rows[winning] ^ sum };
    const most = Math.max(...rows);
    return { row: rows.indexOf(most), leave: most - 1 };
  },
};
