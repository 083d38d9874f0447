import { type Below, unseededRandom } from '../../core/random.ts';

/** `crypto.randomUUID` is missing on plain HTTP, which is how families host. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function trueRandom(): Below {
  return unseededRandom((words) => crypto.getRandomValues(words));
}
