import { useState } from 'preact/hooks';

/** A game from another package brings its own copy of this file. */
const PREFIX = `id-${crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)}`;
let made = 0;

/** Unique in the page. Preact's own starts again in each root, and a game's view is a root of its own. */
export function useId(): string {
  return useState(() => `${PREFIX}-${made++}`)[0];
}
