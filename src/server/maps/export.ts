import { setTimeout } from 'node:timers/promises';
import type { Club } from '../base/club.ts';
import { Refused } from '../base/refused.ts';
import { MapKeeper } from './keeper.ts';
import { linksOf } from './link-routes.ts';
import type { Rights } from './rights.ts';
import { bufferOf } from './rows.ts';
import { showMap } from './views.ts';

/** A multiple of three, so that the pieces join into one text in base 64. */
const PIECE_BYTES = 3 * 256 * 1024;
/** Half of an answer is out by then, so whoever asked cannot be told to try again. */
const WHEN_BUSY = { tries: 60, waitMs: 1000 };

/** The JSON of one map in its owner's export, in pieces. `file` is a .hexmap in base 64. */
export async function exportMap(
  club: Club,
  map: Rights['map'] & { readonly createdAt: number },
): Promise<Iterable<string>> {
  const file = await fileOf(club, map);
  const links = await linksOf(club.store.read, map.id);
  return withFile({ id: map.id, createdAt: map.createdAt, links }, file);
}

async function fileOf(club: Club, map: Rights['map']): Promise<Buffer> {
  for (let tries = 1; ; tries++) {
    try {
      const shown = await showMap(new MapKeeper(club), map, { of: 'file' });
      if ('missing' in shown) throw new Refused(404, shown.missing);
      return bufferOf(shown.body);
    } catch (error) {
      const isBusy = error instanceof Refused && [429, 503].includes(error.statusCode);
      if (!isBusy || tries === WHEN_BUSY.tries) throw error;
      await setTimeout(WHEN_BUSY.waitMs, undefined, { ref: false });
    }
  }
}

function* withFile(fields: object, file: Buffer): Generator<string> {
  yield `${JSON.stringify(fields).slice(0, -1)},"file":"`;
  for (let at = 0; at < file.length; at += PIECE_BYTES) yield file.toString('base64', at, at + PIECE_BYTES);
  yield '"}';
}
