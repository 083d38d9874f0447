import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Other programs' answers and other people's files. They are not ours to ship, so they lie beside the checkout. */
const FOLDER = process.env.PASTIMERY_REFERENCE ?? '../shared/reference';

/** A bare clone has no such folder, and skips these tests. A file that is missing from the folder is a failure. */
export function readReference(context, path) {
  if (!existsSync(FOLDER)) context.skip(`there is no reference data in ${FOLDER}`);
  return readFileSync(join(FOLDER, path), 'latin1');
}

/** From Debian's frozen-bubble-data, which CI fetches. */
export function readFrozenBubbleLevels(context) {
  const file = process.env.FROZEN_BUBBLE_LEVELS ?? '/usr/share/games/frozen-bubble/data/levels';
  if (!existsSync(file) && !process.env.CI) context.skip('frozen-bubble-data is not installed');
  return readFileSync(file, 'latin1');
}

export function readReferenceLines(context, path) {
  return readReference(context, path)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
