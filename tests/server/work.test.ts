import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { startMeter } from '../../src/server/base/work/work-meter.ts';
import { Workers } from '../../src/server/base/work/workers.ts';
import { minesWonAt } from './clubs.ts';

async function judge(setup, limits) {
  const workers = new Workers(pathToFileURL('dist/server-worker.js'), ['./tests/server/bids.js'], limits);
  const recording = { ...minesWonAt(0), game: 'bids', setup, log: [] };
  return workers
    .run('Ann', 'judgeUpload', Buffer.from(JSON.stringify(recording)))
    .finally(() => workers.close());
}

describe.concurrent('a job is judged by its work', () => {
  const LIMITS = { workMs: 1000, waitMs: 200_000 };

  test('one that is kept off the processor for longer than the limit is answered late', async () => {
    expect(await judge({ stalls: 1600 }, LIMITS)).toMatchObject({ game: 'bids' });
  });

  test('one that works for longer than the limit is bad input', async () => {
    await expect(judge({ hangs: true }, LIMITS)).rejects.toMatchObject({
      name: 'BadInput',
      message: expect.stringContaining('seconds of work'),
    });
  });

  test('one that fills its thread’s memory is bad input', async () => {
    await expect(judge({ hoards: true }, { ...LIMITS, workMs: 200_000 })).rejects.toMatchObject({
      name: 'BadInput',
      message: 'it needs more than 512 MB',
    });
  });

  test('one that never gets its turn is the server’s fault, and may be sent again', async () => {
    await expect(judge({ stalls: 200_000 }, { ...LIMITS, waitMs: 500 })).rejects.toMatchObject({
      statusCode: 503,
    });
  });
});

test('if threads cannot start, every job fails with the cause, and none is left waiting', async () => {
  const workers = new Workers(pathToFileURL('dist/server-worker.js'), ['./no-such-game.js']);
  const jobs = ['Ann', 'Ann', 'Ben'].map((owner) => workers.run(owner, 'judgeUpload', Buffer.from('{}')));
  const failed = { reason: { message: expect.stringContaining('no-such-game') } };
  expect(await Promise.allSettled(jobs)).toMatchObject([failed, failed, failed]);
  expect(workers.load).toBe(0);
  await workers.close();
});

test('where a thread has no accounts of its own, it is charged its share of the process’s work', () => {
  const [alone, shared, before] = [startMeter(undefined), startMeter(undefined), process.cpuUsage()];
  while (process.cpuUsage(before).user < 100_000);
  const [quarter, whole] = [shared(4), alone(1)];
  expect([whole >= 100, quarter >= 25, quarter < whole / 3]).toEqual([true, true, true]);
});
