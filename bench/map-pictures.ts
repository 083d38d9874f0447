// Pictures from the command line, against Tiled's tmxrasterizer.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { landscape } from '../tests/drivers/landscape.ts';
import { writeHexmap } from '../src/maps/document/hexmap-file.ts';
import { createMap } from '../src/maps/document/plan.ts';
import type { Figure } from './figure.ts';
import { MOST_GROWTH } from './growth.ts';
import { type Cost, costOf, costOfPastimery } from './process-cost.ts';
import { withFolder } from './scratch.ts';

/** That of the tiles in an exported TMX. */
const SAME_SIZE = ['--hex-pixels', '56', '--no-legend'];
const ROUNDS = 3;

export function measure(): Promise<Figure[]> {
  return withFolder(async (folder) => {
    const at = (name: string): string => join(folder, name);
    return [
      await againstTiled(at),
      await growth(at),
      await other(at('europe.svg')),
      await other(at('europe.pdf')),
    ];
  });
}

function exportEurope(file: string, ...flags: string[]): Promise<Cost> {
  return costOfPastimery(['map', 'export', 'europe', '--variant', '1914', '-o', file, ...flags]);
}

async function againstTiled(at: (name: string) => string): Promise<Figure> {
  await exportEurope(at('europe.tmx'));
  const [ours, theirs]: [Cost[], Cost[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await exportEurope(at('ours.png'), ...SAME_SIZE));
    const peer = await costOf('tmxrasterizer', [
      '-platform',
      'offscreen',
      at('europe.tmx'),
      at('theirs.png'),
    ]);
    if (peer) theirs.push(peer);
  }
  const best = (costs: Cost[], key: 'wallSeconds' | 'cpuSeconds'): number =>
    Math.min(...costs.map((cost) => cost[key]));
  const told = (costs: Cost[], file: string): string => {
    const png = readFileSync(at(file));
    return `${png.readUInt32BE(16)}×${png.readUInt32BE(20)} in ${best(costs, 'wallSeconds').toFixed(2)} s (CPU ${best(costs, 'cpuSeconds').toFixed(2)} s)`;
  };
  const what = 'Europe as PNG';
  if (theirs.length === 0)
    return { what, value: `${told(ours, 'ours.png')}; tmxrasterizer is not installed` };
  return {
    what,
    value: `${told(ours, 'ours.png')}; tmxrasterizer ${told(theirs, 'theirs.png')}`,
    target: 'no longer than tmxrasterizer',
    met: best(ours, 'wallSeconds') <= best(theirs, 'wallSeconds'),
  };
}

async function growth(at: (name: string) => string): Promise<Figure> {
  const cost = (size: number): Promise<Cost> => {
    writeFileSync(at('map.hexmap'), writeHexmap(createMap(landscape(size))));
    return costOfPastimery(['map', 'export', at('map.hexmap'), '-o', at('map.png'), ...SAME_SIZE]);
  };
  const [small, large] = [await cost(100), await cost(320)];
  const [time, memory] = [large.cpuSeconds / small.cpuSeconds, large.peakMegabytes! / small.peakMegabytes!];
  return {
    what: 'A PNG of 320×320 against one of 100×100',
    value: `${time.toFixed(1)}× the CPU time (${large.cpuSeconds.toFixed(1)} s), ${memory.toFixed(1)}× the memory (${large.peakMegabytes!.toFixed(0)} MB)`,
    target: `at most ${MOST_GROWTH}×`,
    met: Math.max(time, memory) <= MOST_GROWTH,
  };
}

async function other(file: string): Promise<Figure> {
  const { cpuSeconds } = await exportEurope(file);
  return {
    what: `Europe as ${file.slice(-3).toUpperCase()}`,
    value: `CPU ${cpuSeconds.toFixed(2)} s, ${(statSync(file).size / 2 ** 20).toFixed(1)} MB`,
  };
}
