// What a long history costs, what a sync sends, and how soon a stroke reaches the others.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { launchChromium } from '../tests/drivers/browser.ts';
import { type Player, signUp } from '../tests/drivers/club-client.ts';
import { MapClient } from '../tests/drivers/map-client.ts';
import { newDatabase, startPostgres } from '../tests/drivers/postgres.ts';
import { type Served, startServer } from '../tests/drivers/served.ts';
import { oneOf, seededRandom } from '../src/core/random.ts';
import { disc } from '../src/kits/hex/index.ts';
import { clashesOf } from '../src/maps/copies/clashes.ts';
import { BASE } from '../src/maps/document/fields.ts';
import type { HexMap } from '../src/maps/document/hex-map.ts';
import { readHexmap, writeHexmap } from '../src/maps/document/hexmap-file.ts';
import { type MapEdit, setField } from '../src/maps/document/patch.ts';
import { STANDARD_TERRAINS } from '../src/maps/document/terrain.ts';
import { leastCpuMs } from './cpu-time.ts';
import { type Figure, percentile } from './figure.ts';

const EUROPE = readFileSync('src/maps/europe/europe.hexmap');
const [SITTINGS, OTHERS, STROKES] = [200, 20, 200];
const WORN = `Europe after 100,000 scattered edits in ${SITTINGS} sittings`;
const below = seededRandom(1);

export async function measure(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'pastimery-bench-'));
  const postgres = await startPostgres();
  const servers: Served[] = [];
  const serve = async (...flags: string[]): Promise<string> =>
    servers[servers.push(await startServer(flags)) - 1]!.address;
  try {
    const [lone, database] = [await serve('--data', folder), await newDatabase(postgres.url)];
    const pair = [await serve('--database', database), await serve('--database', database)];
    return [
      await strokeFigure('SQLite', [lone]),
      await strokeFigure('PostgreSQL, over two processes', pair),
      ...(await historyFigures(lone)),
    ];
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await postgres.remove();
    rmSync(folder, { recursive: true });
  }
}

/** From the stroke's being made until the last of the others has applied it, while all move their cursors. */
async function strokeFigure(where: string, addresses: readonly string[]): Promise<Figure> {
  const owner = await signUp(addresses[0]!, 'Ann');
  const id = await put(owner, EUROPE);
  const all = Array.from({ length: OTHERS + 1 }, () => new MapClient(readHexmap(EUROPE), id, owner.token));
  for (const [index, client] of all.entries()) await client.connect(addresses[index % addresses.length]!);
  const pointing = setInterval(() => {
    for (const client of all)
      client.send({ type: 'point', name: 'Someone', at: { x: below(100), y: below(100) } });
  }, 60);
  const delays: number[] = [];
  const before = await cpuMsWith(addresses);
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const drawer = all[stroke % all.length]!;
    const hexes = disc(drawer.map.meta.layout, { x: 1 + below(98), y: 1 + below(98) }, 1);
    const arrivals = all.filter((client) => client !== drawer).map((client) => once(client, 'edit'));
    const start = performance.now();
    drawer.edit(hexes.map((hex) => setField(BASE, hex, 'stroke', stroke)));
    await Promise.all(arrivals);
    delays.push(performance.now() - start);
    await pause(20);
  }
  clearInterval(pointing);
  const cpu = ((await cpuMsWith(addresses)) - before) / STROKES;
  for (const client of all) client.close();
  const at = (share: number): number => percentile(delays, share);
  return {
    what: `A stroke, stored and then applied by ${OTHERS} other editors (${where})`,
    value: `${at(0.5).toFixed(1)} ms in the median, ${at(0.95).toFixed(1)} ms at the 95th percentile; ${cpu.toFixed(1)} ms of CPU for each in servers and editors, cursors included`,
    target: 'at most 50 ms',
    met: at(0.95) <= 50,
  };
}

/** Of this process and these servers. */
async function cpuMsWith(addresses: readonly string[]): Promise<number> {
  const { user, system } = process.cpuUsage();
  let ms = (user + system) / 1000;
  for (const address of addresses) {
    const metrics = await (await fetch(`${address}metrics`)).text();
    ms += 1000 * Number(/^process_cpu_seconds_total (\S+)/m.exec(metrics)?.[1]);
  }
  return ms;
}

async function historyFigures(address: string): Promise<Figure[]> {
  const map = readHexmap(EUROPE);
  for (let sitting = 0; sitting < SITTINGS; sitting++) {
    map.doc.clientID = 2 ** 31 + below(2 ** 30);
    map.author = `Mapmaker ${sitting % 5}`;
    scribble(map, 100_000 / SITTINGS);
  }
  const file = writeHexmap(map);
  const ms = leastCpuMs(() => {
    const opened = readHexmap(file);
    return [opened.sheet(opened.variants[0]!.id), clashesOf(opened)];
  });
  // The server has closed its idle connections meanwhile, which this process must notice before it uses one.
  await pause(100);
  const owner = await signUp(address, 'Ben');
  const id = await put(owner, file);
  const { storedBytes } = (await owner.call('GET', 'me')).body;
  const inBrowser = await openingMs(
    `${address}maps#join=${id}.${(await owner.call('POST', `maps/${id}/links`, { role: 'editor' })).body.key}`,
  );

  const [sender, receiver] = [map, readHexmap(file)].map((copy) => new MapClient(copy, id, owner.token));
  scribble(map, 100);
  const [up, down] = [
    await bytesOnTheWire(address, (by) => sender!.sync(by)),
    await bytesOnTheWire(address, (by) => receiver!.sync(by)),
  ];
  return [
    {
      what: `${WORN}, to open`,
      value: `${Math.round(ms)} ms of CPU in Node; in Chromium, from a reload to the map's first frame, ${Math.round(inBrowser.wall)} ms (${Math.round(inBrowser.cpu)} ms of its thread)`,
      target: 'under 1 s',
      met: Math.max(ms, inBrowser.wall) < 1000,
    },
    {
      what: `${WORN}, stored`,
      value: `${kilobytes(file.length)} as a file, ${kilobytes(storedBytes)} on the server`,
      target: 'under 2 MB',
      met: Math.max(file.length, storedBytes) < 2e6,
    },
    {
      what: 'Syncing 100 changed hexes of that map, both directions and all headers counted',
      value: `${kilobytes(up)} to send them, ${kilobytes(down)} to fetch them`,
      target: 'under 10 KB',
      met: Math.max(up, down) < 10_000,
    },
  ];
}

/** The medians of five. `cpu` is the page's own thread, which a busy machine does not stretch. */
async function openingMs(invitation: string): Promise<{ wall: number; cpu: number }> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.addInitScript(`window.drawnAt = new Promise((drawn) => new MutationObserver((_, watcher) => {
      if (!document.querySelector('[role="application"]')) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => drawn(performance.now())));
    }).observe(document, { childList: true, subtree: true }))`);
    await page.goto(invitation);
    await page.evaluate('drawnAt');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const threadMs = async (): Promise<number> =>
      1000 *
      (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')!
        .value;
    const [walls, cpus]: [number[], number[]] = [[], []];
    for (let run = 0; run < 5; run++) {
      await pause(2000);
      await page.reload();
      walls.push(Number(await page.evaluate('drawnAt')));
      // The count begins again with each page.
      cpus.push(await threadMs());
    }
    return { wall: percentile(walls, 0.5), cpu: percentile(cpus, 0.5) };
  } finally {
    await browser.close();
  }
}

/** Counted by a relay on this machine. */
async function bytesOnTheWire(address: string, talk: (relay: string) => Promise<void>): Promise<number> {
  let bytes = 0;
  const relay = createServer((near) => {
    const far = connect(Number(new URL(address).port), '127.0.0.1');
    near.pipe(far).pipe(near);
    for (const side of [near, far])
      side
        .unref()
        .on('data', (data) => (bytes += data.length))
        .on('error', () => {});
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const bound = relay.address();
  await talk(`http://127.0.0.1:${typeof bound === 'object' ? bound!.port : 0}/`);
  relay.close();
  return bytes;
}

async function put(owner: Player, file: Uint8Array): Promise<string> {
  return (await owner.call('POST', 'maps', file)).body.id;
}

/** One transaction for each edit, anywhere on the map: the worst case for packing. */
function scribble(map: HexMap, edits: number): void {
  const anyEdit = (): MapEdit => {
    const { id } = oneOf(STANDARD_TERRAINS, below);
    return [setField(BASE, { x: below(100), y: below(100) }, 'terrain', id)];
  };
  for (let done = 0; done < edits;) done += map.apply(anyEdit()).length;
}

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} KB`;
}
