// One address tries to fill a small disk, on each database, while a match is in play.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, mkdirSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { caller } from '../tests/drivers/club-client.ts';
import { crowdedTable } from '../tests/drivers/pictured-table.ts';
import { newDatabase, postgresUser, queryPostgres, startPostgres } from '../tests/drivers/postgres.ts';
import { canCap, keepPlaying, MB, peakMb, signUpMany, startCapped, tally } from './capped.ts';
import type { Figure } from './figure.ts';
import { withFolder } from './scratch.ts';

const DISK_MB = 128;

async function fill(name: string, disk: string, flags: readonly string[]): Promise<Figure> {
  const server = await startCapped(flags);
  try {
    const stop = await keepPlaying(server.address);
    const players = await signUpMany(server.address, 8);
    const statuses = await Promise.all(
      players.map(async ({ call }) => {
        for (let key = 0; ; key++) {
          const body = randomBytes(1.5 * MB).toString('base64');
          const { status } = await call('POST', 'me/belongings', {
            changes: [{ kind: 'note', key: `k${key}`, after: 0, body }],
          });
          if (status !== 200) return status;
        }
      }),
    );
    const { bavail, bsize } = statfsSync(disk);
    const moves = await stop();
    return {
      what: `8 players fill a disk of ${DISK_MB} MB, on ${name}`,
      value: `${tally(statuses)} with ${Math.round((bavail * bsize) / MB)} MB free; ${peakMb(server)} MB of memory; a match beside it made ${moves} moves`,
      target: 'a clear refusal, and the match goes on',
      met: statuses.every((status) => status === 507) && typeof moves === 'number',
    };
  } finally {
    await server.stop('SIGKILL');
  }
}

function onSmallDisk(use: (disk: string) => Promise<Figure>): Promise<Figure> {
  return withFolder(async (disk) => {
    if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_MB}m`, 'tmpfs', disk]).status !== 0)
      return { what: 'a full disk', value: 'not run, as only root can mount a small one' };
    return use(disk).finally(() => spawnSync('umount', ['--lazy', disk]));
  });
}

async function fillPostgres(disk: string): Promise<Figure> {
  const [postgres, user, folder] = [await startPostgres(), postgresUser(), join(disk, 'club')];
  try {
    mkdirSync(folder);
    if (user) chownSync(folder, user.uid, user.gid);
    await queryPostgres(postgres.url, `create tablespace small location '${folder}'`);
    return await fill('PostgreSQL', disk, [
      '--database',
      await newDatabase(postgres.url, 'tablespace small'),
    ]);
  } finally {
    await postgres.remove();
  }
}

async function abuse(): Promise<Figure[]> {
  const server = await startCapped();
  try {
    const [host] = await signUpMany(server.address, 40);
    const statuses = await Promise.all(
      Array.from(
        { length: 260 },
        async () => (await caller(server.address)('POST', 'players', { name: 'Me' })).status,
      ),
    );
    const [level, codes]: [unknown, string[]] = [crowdedTable(2000), []];
    for (let count = 0; count < 10; count++) {
      codes.push((await host!.call('POST', 'matches', { game: 'table', level })).body.code);
      await host!.call('POST', `matches/${codes.at(-1)}/actions`, { do: 'end' });
    }
    const { storedBytes } = (await host!.call('GET', 'me')).body;
    const sentBytes = codes.length * JSON.stringify(level).length;
    await host!.call('DELETE', 'me');
    let left = codes;
    for (let looks = 0; looks < 40 && left.length > 0; looks++) {
      await sleep(500);
      const answers = await Promise.all(
        left.map((code) => caller(server.address)('GET', `matches/${code}/chat`)),
      );
      left = left.filter((_, at) => answers[at]!.status !== 404);
    }
    return [
      {
        what: 'a class of 40 at once, and then 260 more from its address',
        value: tally(statuses),
        target: '120 a day',
        met: statuses.filter((status) => status === 201).length === 80,
      },
      {
        what: `10 matches that are called off, of ${(sentBytes / MB).toFixed(1)} MB in all`,
        value: `${(storedBytes / MB).toFixed(1)} MB charged, and ${left.length} left after their host is deleted`,
        target: 'all charged, and none left',
        met: storedBytes >= sentBytes && left.length === 0,
      },
    ];
  } finally {
    await server.stop('SIGKILL');
  }
}

export async function measure(): Promise<Figure[]> {
  if (!canCap()) return [{ what: 'not run', value: 'it needs prlimit, which Linux has' }];
  return [
    await onSmallDisk((disk) => fill('SQLite', disk, ['--data', disk])),
    await onSmallDisk(fillPostgres),
    ...(await abuse()),
  ];
}
