// One case: what is fed to a reader, and what the reader must then do.
import assert from 'node:assert/strict';
import { BadInput } from '../../src/core/bad-input.ts';
import { oneOf, seededRandom } from '../../src/core/random.ts';
import { mutate } from './mutate.ts';

const LONGEST_MESSAGE = 500;
/** Padding packs to a thousandth of its size. The later, larger one is past what any packed file may hold. */
const PADDING = { every: 500, first: 2 * 1024 * 1024, later: 33 * 1024 * 1024 };

/**
 * A reader is `{ name, samples, read, use }`, and perhaps `pack`, which puts a changed sample inside its compression
 * and checksum, and `slowness`, for which it gets fewer cases in a test and more time in a long run.
 * The first cases are the samples as they are, and then one that unpacks to far too much.
 */
export async function inputOf(reader, seed, number) {
  const { samples, pack = (bytes) => bytes } = reader;
  const below = seededRandom(`${seed} ${reader.name} ${number}`);
  if (number < samples.length) return Buffer.from(await pack(Buffer.from(samples[number])));
  const sample = oneOf(samples, below);
  if (reader.pack && number % PADDING.every === samples.length) {
    const padding = Buffer.alloc(number < PADDING.every ? PADDING.first : PADDING.later, ' ');
    return Buffer.from(await pack(Buffer.concat([Buffer.from(sample), padding])));
  }
  if (reader.pack && below(5) === 0) return mutate(await pack(Buffer.from(sample)), below);
  return Buffer.from(await pack(mutate(sample, below)));
}

/** Says whether the reader took the input. Throws unless it refused it clearly, or took it and it can be used. */
export async function attempt(reader, bytes) {
  let value;
  try {
    value = await reader.read(bytes);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    checkMessage(error.message);
    return false;
  }
  await reader.use?.(value, bytes);
  assert.equal({}.planted, undefined, 'the input changed Object.prototype');
  return true;
}

function checkMessage(message) {
  const shown = JSON.stringify(message.slice(0, 200));
  assert.ok(message !== '' && message.length <= LONGEST_MESSAGE, `the message is too long: ${shown}`);
  assert.ok(!/\p{Cc}/u.test(message), `the message has a control character: ${shown}`);
  assert.ok(!/undefined|NaN|\[object /.test(message), `the message has a slip: ${shown}`);
}

/** For a use that may decline, as an export does for a map that is too large for its format. */
export function unlessRefused(use) {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return undefined;
  }
}

export function assertSameJson(actual, expected, what) {
  assert.ok(JSON.stringify(actual) === JSON.stringify(expected), `${what} differs once written and read`);
}
