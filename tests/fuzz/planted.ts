// Readers with a bug each, to show that the fuzzer can fail. Each takes its sample, and goes wrong on other numbers.
import { BadInput } from '../../src/core/bad-input.ts';
import { readJsonFile } from '../../src/core/files/json.ts';

function planted(name, bug) {
  return {
    name,
    samples: ['{"width": 3}'],
    read: (bytes) =>
      readJsonFile(bytes, ({ width }) => {
        if (!Number.isInteger(width)) throw new BadInput('"width" should be a whole number');
        return width === 3 ? '...' : bug(width);
      }),
    use: (row) => row.toUpperCase(),
  };
}

export const READERS = [
  planted('mistake, a crash', (width) => '.'.repeat(width)),
  planted('mistake, a useless value', () => undefined),
  planted('hang', () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)),
  planted('greed', () => Array.from({ length: 1e6 }, () => Array(100_000).fill(0))),
];
