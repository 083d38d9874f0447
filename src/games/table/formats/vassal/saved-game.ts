// A .vsav: a zip whose `savedGame` is a list of commands, lightly disguised.
import { BadInput } from '../../../../core/bad-input.ts';
import { decodeText } from '../../../../core/files/text.ts';
import { phrase } from '../../../../core/language.ts';
import type { Point } from '../../../../kits/hex/index.ts';
import { openArchive } from '../../../../maps/formats/common/zip.ts';
import { addedBy, fieldsOf, numberIn, type Trait, withoutEscapes } from './traits.ts';

/** Of one saved game, unpacked. */
const LARGEST_SAVED_GAME = 128 * 1024 * 1024;

/** Pieces at one point of a window, from the bottom up. */
export type SavedStack = Point & { readonly window: string; readonly pieces: readonly (readonly Trait[])[] };
export type SavedGame = {
  readonly stacks: readonly SavedStack[];
  readonly decks: readonly (SavedStack & { readonly name: string })[];
  /** The command that chose each window's boards, by the window's id. */
  readonly boards: ReadonlyMap<string, string>;
};

export function commandsIn(file: Uint8Array, room: number): Uint8Array {
  const bytes = openArchive(file, Math.min(room, LARGEST_SAVED_GAME)).read('savedGame');
  if (!bytes) throw new BadInput(phrase('it has no savedGame in it'));
  return bytes;
}

export function readSavedGame(bytes: Uint8Array): SavedGame {
  const [pieces, boards] = [new Map<string, readonly Trait[]>(), new Map<string, string>()];
  const holders: Trait[] = [];
  const commands = decodeText(undisguised(bytes)).split('\u001B').map(withoutEscapes);
  if (!commands.includes('begin_save'))
    throw new BadInput(phrase('it is damaged, or is packed in a way that is newer than VASSAL 3.7’s'));
  for (const command of commands) {
    // A log goes on with moves.
    if (command === 'end_save') break;
    const added = addedBy(command);
    const last = added?.traits.at(-1);
    if (last?.name === 'stack' || last?.name === 'deck') holders.push(last);
    else if (added) pieces.set(added.id, added.traits);
    else if (command.includes('BoardPicker\t'))
      boards.set(command.slice(0, command.indexOf('BoardPicker\t')), command);
  }

  const stackOf = (state: string, ids: (fields: string[]) => string[]): SavedStack => {
    const [window = '', x, y, ...rest] = fieldsOf(state, ';');
    const held = ids(rest).flatMap((id) => {
      const piece = pieces.get(id);
      pieces.delete(id);
      return piece ? [piece] : [];
    });
    return { window, x: numberIn(x), y: numberIn(y), pieces: held };
  };
  const named = (wanted: string): Trait[] => holders.filter(({ name }) => name === wanted);
  const decks = named('deck').map(({ type, state }) => ({
    name: fieldsOf(type, ';')[12] ?? '',
    ...stackOf(state, ([, ids = '']) => fieldsOf(ids, ',')),
  }));
  const stacked = named('stack').map(({ state }) => stackOf(state, (ids) => ids));
  // What does not stack, such as a mat, lies under the rest.
  const alone = [...pieces].map(([id, traits]) => stackOf(traits.at(-1)!.state, () => [id]));
  return { stacks: [...alone, ...stacked].filter(({ window }) => window !== 'null'), decks, boards };
}

/** After `!VCSK` come a key and the text XORed with it, all in hex. The oldest files are plain. */
function undisguised(bytes: Uint8Array): Uint8Array {
  if (String.fromCharCode(...bytes.subarray(0, 5)) !== '!VCSK') return bytes;
  const digit = (at: number): number => (bytes[at]! & 15) + (bytes[at]! > 64 ? 9 : 0);
  const key = 16 * digit(5) + digit(6);
  const plain = new Uint8Array(Math.max(0, bytes.length - 7) >> 1);
  for (let at = 0; at < plain.length; at++) plain[at] = (16 * digit(7 + 2 * at) + digit(8 + 2 * at)) ^ key;
  return plain;
}
