// New maps: from real geography, from a seed, and the built-in one.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMap } from '../src/maps/document/plan.ts';
import { planWorld } from '../src/maps/geography/world/generate.ts';
import { cpuMs } from './cpu-time.ts';
import type { Figure } from './figure.ts';
import { costOfPastimery } from './process-cost.ts';

export async function measure(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'pastimery-bench-'));
  const fromGeo = (size: number, km: number): Promise<Best> =>
    bestOf([
      ...`map from-geo --center 12,53 --km ${km} --size ${size}x${size} -o`.split(' '),
      join(folder, 'map.hexmap'),
    ]);
  // The same ground, in smaller hexes.
  const [small, large] = [await fromGeo(100, 45), await fromGeo(320, 14)];
  rmSync(folder, { recursive: true });
  const [time, memory] = [large.seconds / small.seconds, large.megabytes / small.megabytes];
  const europe = await bestOf(['map', 'info', 'europe']);
  const worlds = [100, 320].map((size) =>
    cpuMs(() => createMap(planWorld({ seed: 1, columns: size, rows: size }))),
  );
  return [
    {
      what: '100×100 from geography, the whole command',
      value: described(small),
      target: 'under a second',
      met: small.seconds < 1,
    },
    {
      what: '320×320 from geography',
      value: `${described(large)}: ${time.toFixed(1)} times the time and ${memory.toFixed(1)} times the memory`,
      target: 'at most 12 times',
      met: time <= 12 && memory <= 12,
    },
    { what: 'map info europe', value: described(europe) },
    {
      what: 'A generated world, 100×100 and 320×320',
      value: worlds.map((ms) => `${ms.toFixed(0)} ms`).join(', '),
    },
  ];
}

type Best = { readonly seconds: number; readonly megabytes: number };

async function bestOf(words: readonly string[]): Promise<Best> {
  const costs = [await costOfPastimery(words), await costOfPastimery(words), await costOfPastimery(words)];
  return {
    seconds: Math.min(...costs.map(({ cpuSeconds }) => cpuSeconds)),
    megabytes: Math.min(...costs.map(({ peakMegabytes }) => peakMegabytes!)),
  };
}

function described({ seconds, megabytes }: Best): string {
  return `${seconds.toFixed(2)} s of CPU, ${megabytes.toFixed(0)} MB`;
}
