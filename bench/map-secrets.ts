// How soon viewers see a party's move, and what it costs the server, on a usual map and on the largest.
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { signUp } from '../tests/drivers/club-client.ts';
import { MapClient } from '../tests/drivers/map-client.ts';
import { startServer } from '../tests/drivers/served.ts';
import { hexesIn } from '../src/kits/hex/index.ts';
import { readHexmap, writeHexmap } from '../src/maps/document/hexmap-file.ts';
import { createMap } from '../src/maps/document/plan.ts';
import { hideAllHexes, hideHexes, moveParty } from '../src/maps/document/edits/secrets.ts';
import { playersMap, shownRecords } from '../src/maps/document/shown.ts';
import { planWorld } from '../src/maps/geography/world/generate.ts';
import { leastCpuMs } from './cpu-time.ts';
import { type Figure, percentile, spread } from './figure.ts';

const [MOVES, SIGHT] = [90, 2];

export async function measure(): Promise<Figure[]> {
  const server = await startServer();
  try {
    return [...(await figuresOf(server.address, 100)), ...(await figuresOf(server.address, 320))];
  } finally {
    await server.stop();
  }
}

/** The northern half is explored, and the party walks east through the rest. */
async function figuresOf(address: string, side: number): Promise<Figure[]> {
  const map = createMap(planWorld({ seed: 1, columns: side, rows: side }));
  map.apply(hideAllHexes(map, true));
  const explored = [...hexesIn(map.meta.bounds)].filter(({ y }) => y < side / 2);
  map.apply(hideHexes(map, explored, false));
  const [file, players] = [writeHexmap(map), writeHexmap(playersMap(map))];
  const [afresh, copy] = [leastCpuMs(() => shownRecords(readHexmap(file))), readHexmap(players)];
  // The server has closed its idle connections meanwhile, which this process must notice before it uses one.
  await pause(100);

  const owner = await signUp(address, `Referee ${side}`);
  const { id } = (await owner.call('POST', 'maps', file)).body;
  const { key } = (await owner.call('POST', `maps/${id}/links`, { role: 'viewer' })).body;
  const [referee, viewer] = [new MapClient(map, id, owner.token), new MapClient(copy, id, key)];
  await referee.connect(address);
  const arrived = performance.now();
  await Promise.all([once(viewer, 'shown'), viewer.connect(address)]);
  const first = performance.now() - arrived;
  await pause(2000);

  const [delays, sizes]: [number[], number[]] = [[], []];
  const before = await cpuMsOf(address);
  for (let x = 0; x < MOVES; x++) {
    const start = performance.now();
    referee.edit(moveParty(map, [{ x, y: (3 * side) / 4 }], SIGHT));
    const [message] = await once(viewer, 'shown');
    delays.push(performance.now() - start);
    sizes.push(JSON.stringify(message).length);
    await pause(50);
  }
  const cpu = ((await cpuMsOf(address)) - before) / MOVES;
  for (const client of [referee, viewer]) client.close();
  const size = `${side}×${side}`;
  return [
    {
      what: `A party's move, stored and then applied by a viewer (${size})`,
      value: `${spread(delays)}; ${cpu.toFixed(1)} ms of the server's CPU and ${percentile(sizes, 0.5)} bytes for each`,
      target: 'at most 50 ms',
      met: percentile(delays, 0.95) <= 50,
    },
    { what: `The first viewer's wait to be live (${size})`, value: `${Math.round(first)} ms` },
    { what: `Reading the map and listing what is shown (${size})`, value: `${Math.round(afresh)} ms of CPU` },
  ];
}

async function cpuMsOf(address: string): Promise<number> {
  const metrics = await (await fetch(`${address}metrics`)).text();
  return 1000 * Number(/^process_cpu_seconds_total (\S+)/m.exec(metrics)?.[1]);
}
