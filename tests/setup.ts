import * as fc from 'fast-check';
import { afterAll, vi } from 'vitest';

// Property tests try the same cases on every run. Set SEED to try others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20_261_225) });

// The next file runs in the same process.
afterAll(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  vi.useRealTimers();
});
