// Which maps have edits that the server lacks. Every page looks, so this is kept small.
import { quietly } from '../../base/storage/pending-saves.ts';

/** The 1 is the format version. A map's id on this device follows. */
export const UNSENT = `pastimery.map-unsent.1.${new URL(document.baseURI).pathname} `;

export function unsentMaps(): string[] {
  return (quietly(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(UNSENT))
    .map((key) => key.slice(UNSENT.length));
}
