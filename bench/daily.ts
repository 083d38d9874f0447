// Four weeks of daily challenges: how long the deals take, and whether a solver wins each.
import { SOLVERS } from '../tests/drivers/solve-daily.ts';
import { addDays, dealDaily } from '../src/core/daily.ts';
import { type Json, sameJson } from '../src/core/json.ts';
import { replay } from '../src/core/replay.ts';
import { resultOf } from '../src/core/result.ts';
import { loadGame } from '../src/games/index.ts';
import { cpuMs } from './cpu-time.ts';
import type { Figure } from './figure.ts';

const DAYS = Array.from({ length: 28 }, (_, days) => addDays('2026-12-21', days));

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [id, solve] of Object.entries(SOLVERS)) {
    const game = await loadGame(id);
    const setups: Json[] = [];
    const times = DAYS.map((day) => cpuMs(() => setups.push(dealDaily(game, day)))).toSorted((a, b) => a - b);
    const won = setups.filter((setup) => {
      const recording = solve(game, setup);
      return recording && sameJson(recording.setup, setup) && resultOf(replay(game, recording)).won;
    }).length;
    figures.push(
      {
        what: `Dealing a day of ${id}`,
        value: `median ${times[DAYS.length / 2]!.toFixed(0)} ms, slowest ${times.at(-1)!.toFixed(0)} ms`,
      },
      {
        what: `Days of ${id} won by a solver`,
        value: `${won} of ${DAYS.length}`,
        target: 'all',
        met: won === DAYS.length,
      },
    );
  }
  return figures;
}
