import { randomBytes } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BadInput } from '../../src/core/bad-input.ts';
import { readHexmap, writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { setGuide } from '../../src/maps/document/meta.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { Refused } from '../../src/server/base/refused.ts';
import { mapJobs } from '../../src/server/maps/jobs.ts';
import { exportProfile } from '../../src/server/players/profile-export.ts';
import { openStore } from '../../src/server/base/storage/store.ts';
import { Workers } from '../../src/server/base/work/workers.ts';
import { ISLAND } from '../support/maps.ts';
import { newFolder, serve } from './clubs.ts';

test('an export waits for a busy server, and one that lacks a map never looks whole', async () => {
  const folder = newFolder();
  const ann = await (await serve('--data', folder)).signUp('Ann');
  const image = randomBytes(2_000_001);
  for (const title of ['Isle', 'Isle']) {
    const map = createMap({ ...ISLAND, title });
    map.apply(setGuide({ image: map.addImage(image) }));
    await ann.call('POST', 'maps', writeHexmap(map));
  }
  const log = { info() {}, error() {} };
  const store = await openStore({ folder }, log);
  onTestFinished(() => store.close());
  const workers = new Workers();
  const run = vi
    .spyOn(workers, 'run')
    .mockImplementation(async (_, name, ...values) => mapJobs[name](...values));
  let text;
  async function exported(skipping) {
    text = '';
    for await (const piece of exportProfile({ store, log, workers }, ann, skipping)) text += piece;
    return JSON.parse(text);
  }

  run.mockRejectedValueOnce(new Refused(503, 'busy'));
  const whole = await exported(false);
  const images = whole.maps.flatMap(({ file }) => [
    ...readHexmap(Buffer.from(file, 'base64')).images.values(),
  ]);
  expect([images.map((each) => image.equals(each)), whole.missing]).toEqual([[true, true], undefined]);

  run.mockRejectedValueOnce(new BadInput('it needs more than 512 MB'));
  await expect(exported(false)).rejects.toThrow('512 MB');
  expect(() => JSON.parse(text)).toThrow('JSON');

  run.mockRejectedValueOnce(new BadInput('it needs more than 512 MB'));
  const { maps, missing } = await exported(true);
  expect([maps.length, missing]).toEqual([1, ['the map "Isle" (it needs more than 512 MB)']]);
});
