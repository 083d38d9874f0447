import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';

/** Skips the test where Poppler is absent, except in CI, where that is a failure. */
export function poppler(context, program, ...words) {
  const { error, stdout, stderr } = spawnSync(program, words, { maxBuffer: 1e8 });
  if (error?.code === 'ENOENT' && !process.env.CI) context.skip(`Poppler's ${program} is not installed`);
  expect({ error, stderr: String(stderr) }).toEqual({ error: undefined, stderr: '' });
  return stdout;
}
