// The atlas, read a piece at a time from wherever it is kept.
import type { Frame } from '../globe.ts';
import { EDITION, SIZES } from './contents.ts';
import { Extract } from './extract.ts';
import { type Found, GREATEST, NameList, nameListOf, nearTo, search } from './gazetteer.ts';
import { type Level, LEVELS, nameOfPiece, piecesUnder } from './levels.ts';
import { type Piece, readPiece } from './piece.ts';

/** A piece's file in the atlas's folder. It changes only with the edition. */
export type PieceFile = { readonly name: string; readonly size: number; readonly edition: string };

/** Enough for the largest map in Europe. Dragging a map round the world must not fill the memory. */
const MOST_HELD = 32;

export function levelFor(km: number): Level {
  return LEVELS.find(({ upTo }) => km <= upTo)!;
}

export class Atlas {
  readonly #read: (file: PieceFile) => Promise<Uint8Array>;
  /** The one last used comes last. */
  readonly #held = new Map<string, Promise<Piece>>();
  readonly #nameLists = new WeakMap<Piece, NameList>();

  constructor(read: (file: PieceFile) => Promise<Uint8Array>) {
    this.#read = read;
  }

  async extract(frame: Frame, level = levelFor(frame.geography.km)): Promise<Extract> {
    // The open sea has no piece.
    const stored = piecesUnder(frame, level).filter((piece) => nameOfPiece(level, piece) in SIZES);
    const pieces = stored.map(
      async (piece) => [piece, await this.#piece(nameOfPiece(level, piece))] as const,
    );
    return new Extract(level, new Map(await Promise.all(pieces)));
  }

  async find(text: string): Promise<Found> {
    const list = await this.#names(nameListOf(text));
    const found = search(text, list);
    if (found.exact.length + found.begun.length > 0) return { ...found, near: [] };
    // The first letter may be the wrong one.
    const greatest = await this.#names(GREATEST).catch(() => new NameList([]));
    return { ...found, near: nearTo(text, [list, greatest]) };
  }

  async #names(name: string): Promise<NameList> {
    if (!(name in SIZES)) return new NameList([]);
    const piece = await this.#piece(name);
    if (!this.#nameLists.has(piece)) this.#nameLists.set(piece, new NameList(piece.lists.regions));
    return this.#nameLists.get(piece)!;
  }

  #piece(name: string): Promise<Piece> {
    const piece = this.#held.get(name) ?? this.#load(name);
    this.#held.delete(name);
    this.#held.set(name, piece);
    if (this.#held.size > MOST_HELD) this.#held.delete(this.#held.keys().next().value!);
    // It may be there at the next try.
    piece.catch(() => this.#held.get(name) === piece && this.#held.delete(name));
    return piece;
  }

  async #load(name: string): Promise<Piece> {
    const file = { name: `${name}.bin`, size: SIZES[name]!, edition: EDITION };
    const bytes = await this.#read(file);
    try {
      if (bytes.length !== file.size) throw new Error(`it has ${bytes.length} bytes, not ${file.size}`);
      return readPiece(bytes);
    } catch (cause) {
      throw new Error(`the atlas’s file ${file.name} is damaged`, { cause });
    }
  }
}
