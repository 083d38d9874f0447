// Every page asks whether a map has edits to send, so this is kept apart from the rest of the links.
import { keysUnder } from '../../base/storage/local-storage.ts';

/** The 1 is the format version. A map's id on this device follows. */
export const UNSENT = `pastimery.map-unsent.1.${new URL(document.baseURI).pathname} `;

export function unsentMaps(): string[] {
  return keysUnder(UNSENT).map((key) => key.slice(UNSENT.length));
}
