import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { SkippedReporter } from './tests/support/skipped-reporter.ts';

const LOADED_BY_NODE = {
  // Vite's loader turns each use of an imported name into a call, which slows the solvers several times.
  experimental: { viteModuleRunner: false, nodeLoader: false },
  execArgv: ['--import', 'tsx'],
  // A worker loads each module once, for all its files.
  isolate: false,
};

// The limits only catch a hang. Speed is measured by the benchmarks, never by a test.
export default defineConfig({
  test: {
    // One more than the cores, as the server's tests spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    reporters: ['default', new SkippedReporter()],
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{src,packages/*/src}/**/*.test.ts', 'tests/{command,docs,engines,fuzz}/*.test.ts'],
          setupFiles: ['tests/setup.ts'],
          ...LOADED_BY_NODE,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'server',
          include: ['tests/{server,releases}/*.test.ts'],
          globalSetup: ['tests/server/postgres-setup.js'],
          setupFiles: ['tests/setup.ts', 'tests/server/setup.ts'],
          ...LOADED_BY_NODE,
          testTimeout: 240_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'package',
          include: ['tests/package/*.test.ts'],
          globalSetup: ['tests/package/tarball-setup.ts'],
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
