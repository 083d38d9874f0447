import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { BadInput, quote } from '../../../core/bad-input.ts';
import { readJsonFile } from '../../../core/files/json.ts';
import { MAX_LEVEL_BYTES, readLevelFile } from '../../../core/files/level-file.ts';
import { counted } from '../../../core/words.ts';
import { game } from '../game.ts';
import type { Scenario } from '../rules/scenario.ts';
import { PLAYER_NAMES, type PlayerName } from '../solver/play-out.ts';
import { Balance, type Summary } from '../solver/summary.ts';
import { confidenceInterval } from '../../../core/confidence.ts';
import { readUserFile } from '../../../terminal/files.ts';
import { runJobs } from '../../../terminal/jobs.ts';
import { recorder } from '../../../terminal/recorder.ts';
import { jsonLine, print, printable, showProgress } from '../../../terminal/report.ts';
import { simulating, type Task } from './worker.ts';

export type SimulateOptions = {
  readonly sides?: string;
  readonly games: number;
  readonly seed?: string;
  readonly record?: string;
  readonly jobs: number;
  readonly json?: boolean;
};

const ENDINGS: Readonly<Record<Summary['reason'], string>> = {
  points: 'on points',
  'sudden-death': 'by sudden death',
  'last-side': 'with one side left',
  broken: 'by an army breaking',
  exits: 'by leaving the map',
};

export async function simulate(source: string, options: SimulateOptions): Promise<void> {
  const { games, seed = randomUUID(), record, jobs, json } = options;
  const scenario = await openScenario(source);
  const players = playersOf(options.sides, scenario);
  const keep = record === undefined ? undefined : await recorder(record);
  function* tasks(): Generator<Task> {
    for (let number = 0; number < games; number++)
      yield { scenario, players, seed: `${seed} ${number}`, record: !!keep };
  }

  const balance = new Balance(scenario);
  for await (const { summary, recording } of runJobs(simulating, tasks(), jobs)) {
    balance.add(summary);
    const { winner, turns, reason, scores, battles } = summary;
    const file =
      recording &&
      (await keep?.(`game ${String(balance.games).padStart(String(games).length, '0')}`, recording));
    if (json) await print(jsonLine({ winner, turns, reason, scores, battles, recording: file }));
    showProgress(`${balance.games} of ${games}`);
  }
  if (!json) await print(describe(scenario, players, balance).map(printable).join('\n'));
}

/** A file that shares a built-in scenario's name is `./tutorial`. */
async function openScenario(source: string): Promise<Scenario> {
  if (Object.hasOwn(game.levels, source)) return game.levels[source]!;
  if (source !== '-' && !existsSync(source))
    throw new BadInput(
      `${source}: there is no such file. The built-in scenarios are ${Object.keys(game.levels).join(', ')}`,
    );
  return readUserFile(source, MAX_LEVEL_BYTES, (bytes) =>
    readJsonFile(bytes, (raw) => game.parseLevel(readLevelFile(game, raw))),
  );
}

function playersOf(text: string | undefined, { sides }: Scenario): PlayerName[] {
  const players = (text?.split(',') ?? sides.map(() => 'bot')).map((typed) => {
    const player = PLAYER_NAMES.find((name) => name === typed.trim().toLowerCase());
    if (!player)
      throw new BadInput(`--sides: ${quote(typed)} is not a player. They are ${PLAYER_NAMES.join(', ')}`);
    return player;
  });
  if (players.length !== sides.length)
    throw new BadInput(
      `--sides: the scenario has ${sides.length} sides, so name ${sides.length} players, not ${players.length}`,
    );
  return players;
}

function describe(
  { name, sides, objectives, map }: Scenario,
  players: readonly PlayerName[],
  balance: Balance,
): string[] {
  const { games, wins, draws, scores, holdings, turns, battles } = balance;
  const percent = (part: number): string => `${Math.round(100 * part)}%`;
  const mean = (sum: number): string => (sum / games).toFixed(1);
  const endings = Array.from(
    balance.endings,
    ([reason, count]) => `${ENDINGS[reason]} ${percent(count / games)}`,
  );
  const names = new Map(map.places.map((place) => [place.hex, place.name]));
  return [
    `${name}: ${counted(games, 'game')}, of ${mean(turns)} turns and ${mean(battles)} battles on average`,
    ...sides.map((side, seat) => {
      const [low, high] = confidenceInterval(wins[seat]!, games).map(percent);
      const share = `${percent(wins[seat]! / games)} (95% confidence: ${low} to ${high})`;
      return `  ${side.name} (${players[seat]}) won ${wins[seat]}: ${share}; average score ${mean(scores[seat]!)}`;
    }),
    `  Drawn ${draws}: ${percent(draws / games)}`,
    ...(objectives.length > 0 ? ['Held at the end:'] : []),
    ...objectives.map(({ hex }, index) => {
      const shares = holdings[index]!.flatMap((count, seat) =>
        count > 0 ? [`${sides[seat]!.name} ${percent(count / games)}`] : [],
      );
      return `  ${[hex, names.get(hex)].filter(Boolean).join(' ')}: ${shares.join(', ') || 'nobody'}`;
    }),
    `Decided: ${endings.join(', ')}`,
  ];
}
