import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, vi } from 'vitest';

// Property tests try the same cases on every run. Set SEED to try others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20_261_225) });

// A command that is told of no data must not find the tester's own club.
process.env.XDG_DATA_HOME = join(tmpdir(), 'pastimery-tests');
delete process.env.PASTIMERY_DATA;
delete process.env.PASTIMERY_DATABASE;
// No test here leaves the machine, and reading these triples the time that Node takes to start.
delete process.env.NODE_EXTRA_CA_CERTS;

// The next file runs in the same process.
afterAll(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  vi.useRealTimers();
});
