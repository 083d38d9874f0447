// The name that others see beside this device's cursor and edits.
import { signal } from '@preact/signals';
import { trueRandom } from '../chance.ts';
import { quietly } from '../storage/stash.ts';

const KEY = 'pastimery.map-author';
const LONGEST_NAME = 40;

/** Until one is chosen it is made up, so that a clash can still tell two people apart. */
export const author = signal(quietly(() => localStorage.getItem(KEY)) ?? '');
if (!author.value) nameAuthor(`Mapmaker ${100 + trueRandom()(900)}`);

export function nameAuthor(text: string): void {
  const name = text.trim().slice(0, LONGEST_NAME);
  if (!name) return;
  author.value = name;
  quietly(() => localStorage.setItem(KEY, name));
}
