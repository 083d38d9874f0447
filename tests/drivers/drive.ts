// Reaches any game in a real page, for tests, benchmarks and pictures.
import type { Page } from '@playwright/test';
import type { Recording } from '../../src/core/contract.ts';
import type { Json } from '../../src/core/json.ts';
import { seededRandom } from '../../src/core/random.ts';
import { loadGame } from '../../src/games/index.ts';
import { packChallenge } from '../../src/web/play/challenges/challenge-link.ts';

/** The address, from the site's base, that opens a level as one seed deals it. */
export async function dealAddress(id: string, level: Json, seed = 1): Promise<string> {
  const setup = (await loadGame(id)).deal(level, seededRandom(seed));
  return `play/${id}#challenge=${await packChallenge({ game: id, version: 1, setup, rival: null })}`;
}

/** Reads the page's own play out of IndexedDB, if it has been saved yet. */
export function storedRecording(page: Page): Promise<Recording | undefined> {
  // As text, because the tool that runs this file adds helpers to functions that the page does not have.
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('pastimery').onsuccess = ({ target: { result: database } }) => {
      const store = database.transaction('recordings').objectStore('recordings');
      const later = IDBKeyRange.bound([history.state, 0], [history.state, Infinity]);
      const [whole, keys, pages] = [store.get(history.state), store.getAllKeys(later), store.getAll(later)];
      pages.onsuccess = () =>
        resolve(pages.result.reduce(
          ({ setup, log }, { recording }, index) =>
            ({ ...recording, setup, log: [...log.slice(0, keys.result[index][1]), ...recording.log] }),
          whole.result?.recording,
        ));
      database.close();
    };
  })`);
}
