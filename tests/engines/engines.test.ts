import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { getQuickJS } from 'quickjs-emscripten';
import { expect, test } from 'vitest';
import { launchChromium } from '../drivers/browser.ts';
import { gameIds } from '../../src/games/index.ts';
import { pinnedOf } from '../support/pinned.ts';

const pinned = gameIds.flatMap(pinnedOf);
const [probe] = buildSync({
  entryPoints: ['tests/engines/probe.ts'],
  bundle: true,
  write: false,
}).outputFiles;
const script = `${probe.text};probe(${JSON.stringify(pinned.map(({ recording }) => recording))})`;

const ENGINES = {
  Node: () => execFileSync(process.execPath, { input: `${script}.then(console.log)`, encoding: 'utf8' }),

  async Chromium() {
    const browser = await launchChromium();
    try {
      return await (await browser.newPage()).evaluate(script);
    } finally {
      await browser.close();
    }
  },

  async QuickJS() {
    const context = (await getQuickJS()).newContext();
    const settled = context.resolvePromise(context.unwrapResult(context.evalCode(script)));
    context.runtime.executePendingJobs();
    return context.getString(context.unwrapResult(await settled));
  },
};

// The digests are frozen like the rules: recordings depend on every bit that they cover.
test.each(Object.keys(ENGINES))(
  '%s gives the stored recordings, the maths and the generator the same bits',
  async (engine) => {
    expect(JSON.parse(await ENGINES[engine]())).toEqual({
      pins: pinned.map(({ expected }) => expected),
      maths: '529b26932bbf36046f45fd1be98e54df',
      random: 'c61dd3717aacf0f72eec432ae9122c73',
      clock: 'e40a02390065768bf54bc1d6a10847b2',
    });
  },
);
