// Bundled and run in Chromium.
import { dealDaily } from '../../src/core/daily.ts';
import { digest } from '../../src/core/digest.ts';
import { loadGame } from '../../src/games/index.ts';

const APPROXIMATE = 'sin cos tan asin acos atan atan2 exp expm1 log log2 log10 log1p pow hypot cbrt'.split(
  ' ',
);

function forbidden() {
  throw new Error('A daily deal read the clock or real chance');
}

/** Node and Chromium are kin, so this makes the engine a stranger: whatever it may approximate is a little out. */
globalThis.probe = async (cases) => {
  const games = await Promise.all(cases.map(([id]) => loadGame(id)));
  const [real, now] = [Object.getOwnPropertyDescriptors(Math), Date.now];
  for (const name of APPROXIMATE) Math[name] = (...values) => real[name].value(...values) * (1 + 1e-12);
  Math.random = Date.now = performance.now = forbidden;
  try {
    return cases.map(([, day], index) => digest(dealDaily(games[index], day)));
  } finally {
    Object.defineProperties(Math, real);
    Date.now = now;
    delete performance.now;
  }
};
