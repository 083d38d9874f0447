// The symbols, notes and pictures of a game's copy. A level file has a limit, so the notes and pictures share a budget.
import { type Bounds, hexesIn, hexId } from '../../kits/hex/index.ts';
import { noteIn, symbolsIn } from '../document/marks.ts';
import { type OwnPicture, pictureOfPixels, pixelsOf } from '../document/own-pictures.ts';
import { shrunk } from '../document/pixels/shrink.ts';
import type { Sheet } from '../document/sheet.ts';
import { type FrozenMap, MAP_LIMITS, type MapMark } from './portable/frozen-map.ts';

/** In characters. */
const BUDGET = { notes: 100_000, pictures: 300_000 };
/** Pixels a side, tried in turn. A hundred of the last fit the budget whatever they show. */
const SIDES = [192, 128, 96, 64, 48, 32, 20];

export function freezeMarks(sheet: Sheet, area: Bounds): Pick<FrozenMap, 'marks' | 'pictures'> {
  const held = [...hexesIn(area)].flatMap((hex) => {
    const fields = sheet.hex(hex);
    const symbols = symbolsIn(fields).filter((id) => id !== '' && id.length <= MAP_LIMITS.text);
    const note = noteIn(fields) ?? '';
    return symbols.length > 0 || note ? { hex: hexId(area, hex), symbols, note } : [];
  });
  const longest = longestNote(held.map(({ note }) => note.length));
  const marks = held.map(({ hex, symbols, note }): MapMark => ({
    hex,
    ...(symbols.length > 0 && { symbols }),
    ...(note && {
      note: note.length > longest ? `${note.slice(0, longest - 1).replace(/\p{Cs}$/u, '')}…` : note,
    }),
  }));
  const used = new Set(held.flatMap(({ symbols }) => symbols));
  const pictures = withinBudget(
    sheet.pictures
      .filter((picture) => used.has(picture.id) && pixelsOf(picture))
      .slice(0, MAP_LIMITS.pictures),
  );
  return { ...(marks.length > 0 && { marks }), ...(pictures.length > 0 && { pictures }) };
}

/** Only the longest are cut. */
function longestNote(lengths: readonly number[]): number {
  let longest: number = MAP_LIMITS.note;
  const total = (): number => lengths.reduce((sum, length) => sum + Math.min(length, longest), 0);
  while (longest > 1 && total() > BUDGET.notes) longest = Math.floor(longest * 0.8);
  return longest;
}

/** A picture keeps its id when it is made smaller. */
function withinBudget(originals: readonly OwnPicture[]): readonly OwnPicture[] {
  let pictures = originals;
  for (const side of SIDES) {
    if (pictures.reduce((sum, { png }) => sum + png.length, 0) <= BUDGET.pictures) break;
    pictures = originals.map((picture) => {
      const { png } = pictureOfPixels('', shrunk(pixelsOf(picture)!, side));
      return png.length < picture.png.length ? { ...picture, png } : picture;
    });
  }
  return pictures;
}
