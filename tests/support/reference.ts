import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Other programs' answers and other people's files. They are not ours to ship, so they lie beside the checkout. */
const FOLDER = process.env.PASTIMERY_REFERENCE ?? '../shared/reference';

/** Skips the test where the data is absent, except in CI, where that is a failure. */
function readOrSkip(context, file) {
  if (!existsSync(file) && !process.env.CI) context.skip(`no reference data at ${file}; see docs/testing.md`);
  return readFileSync(file, 'latin1');
}

export function readReference(context, path) {
  return readOrSkip(context, join(FOLDER, path));
}

/** From Debian's frozen-bubble-data. */
export function readFrozenBubbleLevels(context) {
  return readOrSkip(
    context,
    process.env.FROZEN_BUBBLE_LEVELS ?? '/usr/share/games/frozen-bubble/data/levels',
  );
}

export function readReferenceLines(context, path) {
  return readReference(context, path)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
