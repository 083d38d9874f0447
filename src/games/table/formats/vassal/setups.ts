// Where pieces start: in the module's own stacks and decks, or as one of its saved games has them.
import type { XmlElement } from '@rgrove/parse-xml';
import { t } from '../../../../core/language.ts';
import { type Point, trueDistance } from '../../../../kits/hex/index.ts';
import { onBoard, pointNamed, snap } from '../../rules/places.ts';
import {
  type Contents,
  type Kind,
  LIMITS,
  type Opening,
  PAPER,
  type Pile,
  type Placement,
  type Tray,
} from '../../rules/table.ts';
import { type Counter, isCard } from './counters.ts';
import { classOf, nameFrom, partsOf } from './elements.ts';
import type { LeftOut } from './left-out.ts';
import type { SavedGame, SavedStack } from './saved-game.ts';
import { numberIn, type Trait } from './traits.ts';
import { boardAt, type Laid, laidBy, type MapWindow, type ModuleBoard } from './windows.ts';

const TRAY = { id: 'beside', name: t('Beside the board'), columns: 10, pitch: 22 };

type Place = Placement['place'];
export type Setup = Omit<Opening, 'id'>;

export class Setups {
  readonly #windows: readonly MapWindow[];
  readonly #slots: ReadonlyMap<XmlElement, Counter>;
  readonly #mm: number;
  readonly #leftOut: LeftOut;
  /** The ids of the face-down piles, by name. A face-up one is a stack like any other. */
  readonly #piles = new Map<string, { readonly id: string; readonly element: XmlElement }>();
  #mostBeside = 0;

  constructor(
    windows: readonly MapWindow[],
    slots: ReadonlyMap<XmlElement, Counter>,
    mm: number,
    leftOut: LeftOut,
  ) {
    this.#windows = windows;
    this.#slots = slots;
    this.#mm = mm;
    this.#leftOut = leftOut;
    for (const element of windows.flatMap((window) => partsOf(window.element, 'DrawPile'))) {
      const { name = '', faceDown = '' } = element.attributes;
      if (/^Never|Up\b/.test(faceDown) || this.#piles.has(name)) continue;
      if (this.#piles.size < LIMITS.piles)
        this.#piles.set(name, { id: `pile-${this.#piles.size + 1}`, element });
      else
        leftOut.add(
          t('Decks past the limit of {most} were laid out as stacks', { most: LIMITS.piles }),
          name,
        );
    }
  }

  /** `kinds` are in pixels. */
  piles(kinds: readonly Kind[]): Pile[] {
    return [...this.#piles].map(([name, { id, element }]) => {
      const contents = this.#contentsOf(name, this.#heldBy(element));
      const top = kinds.find((kind) => kind.id === contents[0]?.kind);
      const { shuffle } = element.attributes;
      const type = shuffle === 'Always' && !(top && isCard(top)) ? 'cup' : 'deck';
      return {
        id,
        name: nameFrom(name, t('Deck')),
        type,
        contents,
        ...(top?.mask && { back: top.mask }),
        ...(shuffle === 'Never' && { ordered: true }),
      };
    });
  }

  /** For what lay off every board, if anything did. */
  get tray(): Tray[] {
    const { id, name, columns, pitch } = TRAY;
    const rows = Math.ceil(this.#mostBeside / columns);
    const height = Math.min(LIMITS.length, (rows + 1) * pitch);
    return rows > 0 ? [{ type: 'tray', id, name, width: (columns + 1) * pitch, height, colour: PAPER }] : [];
  }

  /** The module's own start, and one more for each board that it does not use and that has stacks of its own. */
  own(): Setup[] {
    const usual = new Map(
      this.#windows.map((window) => [
        window,
        laidBy(window, partsOf(partsOf(window.element, 'BoardPicker')[0], 'setup')[0]?.text),
      ]),
    );
    const others = this.#windows.flatMap((window) =>
      window.boards
        .filter((board) => !usual.get(window)!.some((laid) => laid.board === board))
        .filter(({ name }) =>
          partsOf(window.element, 'SetupStack').some(({ attributes }) => attributes.owningBoard === name),
        )
        .map((board) =>
          this.#start(
            board.board.name,
            new Map([...usual, [window, [{ board, reversed: false, x: 0, y: 0 }]]]),
          ),
        ),
    );
    return [this.#start(t('Start'), usual), ...others];
  }

  saved(name: string, game: SavedGame, counterOf: (traits: readonly Trait[]) => Counter): Setup {
    const lay = this.#layer();
    const laid = new Map(
      this.#windows.map((window) => [
        window,
        laidBy(window, window.ids.map((id) => game.boards.get(id)).find(Boolean)),
      ]),
    );
    const placed = (stack: SavedStack): Placement[] => {
      const window = this.#windows.find(({ ids }) => ids.includes(stack.window));
      if (!window)
        this.#leftOut.add(
          t('Pieces in windows that the module lacks were put beside the board'),
          stack.window,
        );
      const { edgeWidth, edgeHeight } = window?.element.attributes ?? {};
      const point = { x: stack.x - numberIn(edgeWidth), y: stack.y - numberIn(edgeHeight) };
      return lay(
        stack.pieces.map(counterOf),
        window,
        point,
        this.#placeOf(window && boardAt(laid.get(window)!, point)),
      );
    };
    const piles = [...this.#piles].flatMap(([pile, { id }]) => {
      const deck = game.decks.find((each) => each.name === pile);
      return deck ? [{ pile: id, contents: this.#contentsOf(pile, deck.pieces.map(counterOf)) }] : [];
    });
    const stacks = [...game.decks.filter((deck) => !this.#piles.has(deck.name)), ...game.stacks];
    return { name, pieces: this.#fitted(name, stacks.flatMap(placed)), piles };
  }

  #start(name: string, laid: ReadonlyMap<MapWindow, readonly Laid[]>): Setup {
    const lay = this.#layer();
    const pieces = this.#windows.flatMap((window) =>
      partsOf(window.element, 'SetupStack', 'DrawPile').flatMap((stack) => {
        const { name: own = '', owningBoard, useGridLocation, location, x, y } = stack.attributes;
        if (classOf(stack) === 'DrawPile' && this.#piles.has(own)) return [];
        const owner = window.boards.find((board) => board.name === owningBoard);
        const shown = laid.get(window)!;
        if (owner && !shown.some(({ board }) => board === owner)) return [];
        const point = { x: numberIn(x), y: numberIn(y) };
        const named =
          useGridLocation === 'true' && location
            ? this.#placeNamed(owner ?? shown[0]?.board, location)
            : undefined;
        const under = boardAt(owner ? [{ board: owner, reversed: false, x: 0, y: 0 }] : shown, point);
        return lay(this.#heldBy(stack), window, point, named ?? this.#placeOf(under));
      }),
    );
    return { name, pieces: this.#fitted(name, pieces) };
  }

  /** Gives the function that lays out one set-up's stacks. It remembers which have had a place in the tray. */
  #layer(): (
    counters: readonly Counter[],
    window: MapWindow | undefined,
    point: Point,
    place: Place | undefined,
  ) => Placement[] {
    const beside = new Map<string, number>();
    return (counters, window, point, place) => {
      if (counters.length === 0) return [];
      if (window?.hand)
        return counters.map(({ cover: _cover, keeper: _keeper, ...counter }) => ({
          ...counter,
          place: { hand: window.hand! },
        }));
      if (!place) {
        const key = JSON.stringify([window?.ids, point]);
        const at = beside.get(key) ?? beside.set(key, beside.size).get(key)!;
        this.#mostBeside = Math.max(this.#mostBeside, beside.size);
        const { id, columns, pitch } = TRAY;
        place = {
          board: id,
          x: (1 + (at % columns)) * pitch,
          y: Math.min(LIMITS.length, (1 + Math.floor(at / columns)) * pitch),
        };
      }
      return counters.map((counter) => ({ ...(window?.isPrivate && { cover: 'down' }), ...counter, place }));
    };
  }

  #placeNamed(on: ModuleBoard | undefined, location: string): Place | undefined {
    const point = on && pointNamed(on.board, location);
    if (on && !point)
      this.#leftOut.add(
        t('These places were not found by name, so their stacks lie at their pixels'),
        location,
      );
    return point && { board: on.board.id, ...point };
  }

  /** VASSAL rounds to whole pixels, so a stack that is nearly on a cell's centre is put on it. */
  #placeOf(under: ReturnType<typeof boardAt>): Place | undefined {
    if (!under) return undefined;
    const { board } = under.board;
    const point = onBoard(board, { x: under.x * this.#mm, y: under.y * this.#mm });
    const snapped = snap(board, point);
    return { board: board.id, ...(trueDistance(snapped, point) <= 0.2 + 3 * this.#mm ? snapped : point) };
  }

  #heldBy(stack: XmlElement): Counter[] {
    return partsOf(stack, 'PieceSlot', 'CardSlot').flatMap((slot) => this.#slots.get(slot) ?? []);
  }

  /** VASSAL lists a deck from the bottom. */
  #contentsOf(name: string, counters: readonly Counter[]): Contents {
    if (counters.length > LIMITS.pile)
      this.#leftOut.add(t('Only the top {most} pieces were kept of', { most: LIMITS.pile }), name);
    return counters
      .slice(-LIMITS.pile)
      .toReversed()
      .map(({ kind }) => ({ kind, count: 1 }));
  }

  #fitted(name: string, pieces: readonly Placement[]): Placement[] {
    if (pieces.length > LIMITS.pieces)
      this.#leftOut.add(t('Only the first {most} pieces were kept of', { most: LIMITS.pieces }), name);
    return pieces.slice(0, LIMITS.pieces);
  }
}
