// A count that two seats add to, for `serve --game`. Each input says how the rules should burden their thread.
import { existsSync, writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

export const game = {
  id: 'burden',
  undo: false,
  oneTry: false,
  levels: { light: '', large: 'x'.repeat(10_000) },
  parseLevel: (level) => level,
  deal: (level) => level,
  levelOf: (setup) => setup,
  table: () => 'all',
  rank: () => undefined,
  rules: [
    {
      version: 1,
      parseSetup: (setup) => setup,
      parseInput: (input) => input,
      seats: () => 2,
      start: (setup) => ({ text: setup.repeats ? 'x'.repeat(setup.repeats) : setup, count: 0 }),
      scene: ({ text, count }, seat) => ({ text, count, seat, isMainThread }),
      refuse: () => undefined,
      apply(state, _seat, { sleeps = 0, gate, exits, says }) {
        sleep(sleeps);
        if (gate) writeFileSync(`${gate}.reached`, '');
        // oxlint-disable-next-line no-unmodified-loop-condition -- a test makes the file.
        while (gate && !existsSync(gate)) sleep(5);
        if (exits) process.exit(1);
        state.text = says ?? state.text;
        state.count++;
      },
      outcome: () => undefined,
    },
  ],
};
