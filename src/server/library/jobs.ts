import * as z from 'zod/mini';
import { about, BadInput, checkSize } from '../../core/bad-input.ts';
import type { LoadGame } from '../../core/contract.ts';
import { readJsonFile } from '../../core/files/json.ts';
import { levelLimit } from '../../core/files/level-file.ts';
import { phrase } from '../../core/language.ts';
import { parser } from '../../core/parser.ts';
import type { Play } from '../../core/play.ts';
import { isVisible } from '../../core/words.ts';
import { json } from '../../protocol/fields.ts';
import { publication } from '../../protocol/library.ts';
import { replayed } from '../scores/jobs.ts';

/** A level that has been shown to be playable to its end. `level` and `solution` are JSON. */
export type Proved = {
  readonly game: string;
  readonly table: string;
  readonly name: string;
  readonly level: string;
  readonly solution: string;
};

// Replaying the recording checks it better than a schema can, and stops at its first fault.
const parsePublication = parser(z.extend(publication, { recording: json }));

declare module '../base/work/thread.ts' {
  interface Jobs extends ReturnType<typeof libraryJobs> {}
}

export function libraryJobs(loadGame: LoadGame): {
  /** A level that another club has published already is not `isNew`, and may keep a blank name. */
  provePublication(bytes: Uint8Array, isNew?: boolean): Promise<Proved & { readonly remixOf?: string }>;
} {
  return {
    provePublication: (bytes, isNew = false) =>
      readJsonFile(bytes, async (raw) => {
        const { recording, ...credit } = parsePublication(raw);
        try {
          const proved = prove(await replayed(loadGame, recording));
          if (isNew && !isVisible(proved.name))
            throw new BadInput(phrase('the level needs a name that can be seen'));
          return { ...proved, ...credit };
        } catch (error) {
          throw about('recording', ['recording'], error);
        }
      }),
  };
}

/** The level is taken from the recording, so the two cannot disagree. */
function prove(play: Play): Proved {
  const { game, setup, outcome } = play;
  const level = game.levelOf(setup);
  const name = typeof level === 'object' && level !== null && 'name' in level ? level.name : undefined;
  if (typeof name !== 'string') throw new BadInput(phrase('only a level from a designer can be published'));
  const takesTurns = game.turn !== undefined && play.seats > 1;
  // Sides that take turns may well draw, and a game that its players run has nothing to prove.
  if (!game.openEnded && (takesTurns ? !outcome : !outcome?.winners.length))
    throw new BadInput(
      takesTurns ? phrase('it does not play the level to its end') : phrase('it does not win the level'),
    );
  const text = JSON.stringify(game.parseLevel(level));
  checkSize(text.length, levelLimit(game));
  return {
    game: game.id,
    table: game.table(setup),
    name,
    level: text,
    solution: JSON.stringify(play.recording()),
  };
}
