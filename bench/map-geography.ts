// New maps: from real geography, from a seed, and the built-in one.
import { join } from 'node:path';
import { createMap } from '../src/maps/document/plan.ts';
import { planFromGeography } from '../src/maps/geography/earth/from-geography.ts';
import { planWorld } from '../src/maps/geography/world/generate.ts';
import { cpuMsAwaited, leastCpuMs } from './cpu-time.ts';
import type { Figure } from './figure.ts';
import { MOST_GROWTH } from './growth.ts';
import { costOfPastimery } from './process-cost.ts';
import { withFolder } from './scratch.ts';

export async function measure(): Promise<Figure[]> {
  // The same ground, in smaller hexes.
  const [small, large] = [await fromGeography(100, 45), await fromGeography(320, 14)];
  const [time, memory] = [large.ms / small.ms, large.command.megabytes / small.command.megabytes];
  const worlds = [100, 320].map((size) =>
    leastCpuMs(() => createMap(planWorld({ seed: 1, columns: size, rows: size }))),
  );
  return [
    {
      what: '100×100 from geography',
      value: `${small.ms.toFixed(0)} ms`,
      target: 'under a second',
      met: small.ms < 1000,
    },
    {
      what: 'The same as a command, with starting Node, loading the data and saving',
      value: described(small.command),
    },
    {
      what: '320×320 from geography',
      value: `${large.ms.toFixed(0)} ms, ${time.toFixed(1)} times as long. As a command, ${described(large.command)}: ${memory.toFixed(1)} times the memory`,
      target: `at most ${MOST_GROWTH} times`,
      met: time <= MOST_GROWTH && memory <= MOST_GROWTH,
    },
    { what: 'map info europe', value: described(await bestOf(['map', 'info', 'europe'])) },
    {
      what: 'A generated world, 100×100 and 320×320',
      value: worlds.map((ms) => `${ms.toFixed(0)} ms`).join(', '),
    },
  ];
}

async function fromGeography(size: number, km: number): Promise<{ ms: number; command: Best }> {
  const words = `map from-geo --center 12,53 --km ${km} --size ${size}x${size} -o`.split(' ');
  const command = await withFolder((folder) => bestOf([...words, join(folder, 'map.hexmap')]));
  const ms = await cpuMsAwaited(
    async () =>
      createMap((await planFromGeography({ centre: [12, 53], km, columns: size, rows: size })).plan),
    5,
  );
  return { ms, command };
}

type Best = { readonly seconds: number; readonly cpuSeconds: number; readonly megabytes: number };

async function bestOf(words: readonly string[]): Promise<Best> {
  const costs = [await costOfPastimery(words), await costOfPastimery(words), await costOfPastimery(words)];
  return {
    seconds: Math.min(...costs.map(({ wallSeconds }) => wallSeconds)),
    cpuSeconds: Math.min(...costs.map(({ cpuSeconds }) => cpuSeconds)),
    megabytes: Math.min(...costs.map(({ peakMegabytes }) => peakMegabytes!)),
  };
}

function described({ seconds, cpuSeconds, megabytes }: Best): string {
  return `${seconds.toFixed(2)} s (${cpuSeconds.toFixed(2)} s of CPU on all threads), ${megabytes.toFixed(0)} MB`;
}
