// New maps: from real geography, from a seed, and the built-in one.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeHexmap } from '../src/maps/document/hexmap-file.ts';
import { createMap } from '../src/maps/document/plan.ts';
import { Atlas } from '../src/maps/geography/atlas/atlas.ts';
import { planFromGeography } from '../src/maps/geography/earth/from-geography.ts';
import { frameOf } from '../src/maps/geography/globe.ts';
import { planWorld } from '../src/maps/geography/world/generate.ts';
import { readPieceFile } from '../tests/drivers/atlas.ts';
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
      what: '100×100 from geography with everything, from its pieces to its file',
      value: `${small.ms.toFixed(0)} ms`,
      target: '1.5 s',
      met: small.ms <= 1500,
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
    ...(await largeFiles()),
    { what: 'map info europe', value: described(await bestOf(['map', 'info', 'europe'])) },
    {
      what: 'A generated world, 100×100 and 320×320',
      value: worlds.map((ms) => `${ms.toFixed(0)} ms`).join(', '),
    },
  ];
}

/** At the limits of KML and GPX: 200,000 shapes, and 32 MB. */
async function largeFiles(): Promise<Figure[]> {
  const many = (count: number, write: (east: string, north: string, index: number) => string): string =>
    Array.from({ length: count }, (_, index) =>
      write((6 + (3 * index) / count).toFixed(6), (47.3 + 0.2 * Math.sin(index / 5000)).toFixed(6), index),
    ).join('\n');
  const place = (east: string, north: string, index: number): string =>
    `<Placemark><name>P${index}</name><Point><coordinates>${east},${north}</coordinates></Point></Placemark>`;
  const point = (east: string, north: string): string =>
    `<trkpt lat="${north}" lon="${east}"><ele>401.2</ele><time>2026-01-01T10:00:00Z</time></trkpt>`;
  const files = [
    ['200,000 places in KML', '--places', `<kml><Document>${many(200_000, place)}</Document></kml>`],
    ['A GPX track of 32 MB', '--rivers', `<gpx><trk><trkseg>${many(335_000, point)}</trkseg></trk></gpx>`],
  ] as const;
  const figures: Figure[] = [];
  for (const [what, flag, content] of files) {
    const best = await withFolder(async (folder) => {
      const [file, out] = [join(folder, 'shapes.xml'), join(folder, 'map.hexmap')];
      await writeFile(file, content);
      return bestOf([...'map from-geo --center 7.3,47.3 --km 5 --size 60x20 -o'.split(' '), out, flag, file]);
    });
    figures.push({ what, value: described(best) });
  }
  return figures;
}

async function fromGeography(size: number, km: number): Promise<{ ms: number; command: Best }> {
  const words = `map from-geo --center 12,53 --km ${km} --size ${size}x${size} -o`.split(' ');
  const command = await withFolder((folder) => bestOf([...words, join(folder, 'map.hexmap')]));
  const order = { centre: [12, 53], km, columns: size, rows: size } as const;
  const ms = await cpuMsAwaited(async () => {
    // A new atlas each time, so that unpacking its pieces counts.
    const extract = await new Atlas(readPieceFile).extract(frameOf(order));
    return writeHexmap(createMap((await planFromGeography(order, {}, extract)).plan));
  }, 5);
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
