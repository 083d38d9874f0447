// The name that others see beside this device's cursor and edits.
import { computed, signal } from '@preact/signals';
import { t } from '../../core/language.ts';
import { trimmedName } from '../../core/words.ts';
import { LONGEST_AUTHOR } from '../../protocol/maps.ts';
import { trueRandom } from '../base/random.ts';
import { profile } from '../base/client/profile.ts';
import { quietly } from '../base/storage/local-storage.ts';

const KEY = 'pastimery.map-author';
/** It is kept in English, so that it can be told from a name that was typed. */
const MADE_UP = /^Mapmaker (\d{3})$/;

const kept = signal(trimmedName(quietly(() => localStorage.getItem(KEY)) ?? ''));
// With no name at all, a clash could not tell two people apart.
if (!kept.value) nameAuthor(`Mapmaker ${100 + trueRandom()(900)}`);

export const author = computed(() => {
  const number = MADE_UP.exec(kept.value)?.[1];
  if (number === undefined) return kept.value;
  return profile.value?.name.slice(0, LONGEST_AUTHOR) || t('Mapmaker {number}', { number });
});

export function isUnnamed(): boolean {
  return MADE_UP.test(kept.peek()) && !profile.peek();
}

export function nameAuthor(text: string): void {
  const name = trimmedName(text.trim().slice(0, LONGEST_AUTHOR));
  if (!name) return;
  kept.value = name;
  quietly(() => localStorage.setItem(KEY, name));
}
