// Where names and labels go. The greatest places choose first.
import type { Rect } from '../../../kits/hex/index.ts';
import { type Settlement, SETTLEMENTS } from '../../document/fields.ts';
import { shownRealm } from '../../europe/realm-names.ts';
import { symbolSpots, tokenPlace } from '../layers/contents.ts';
import { Crowd } from './crowd.ts';
import { extentOf, type Name, nameIn, settingsOf } from './name.ts';
import { type PackedSheet, WATER } from '../packed-sheet.ts';
import { placeRealmNames, repeatsRealm } from './realms.ts';
import { NAMED_FROM, settlementRadius } from '../styles/settlements.ts';
import { printable } from '../text.ts';

type Rank = Settlement | 'label';

const SIZES: Readonly<Record<Rank, number>> = {
  village: 0.25,
  town: 0.29,
  city: 0.34,
  capital: 0.39,
  label: 0.46,
};
/** In pixels. */
export const SMALLEST_LETTERS = 10;
const LEAST_ON_SCREEN: Readonly<Record<Rank, number>> = {
  village: SMALLEST_LETTERS,
  town: 10.5,
  city: 11,
  capital: 12,
  label: 12.5,
};
/** Pixels to the hex at which each appears on a screen. */
const FROM: Readonly<Record<Rank, number>> = { ...NAMED_FROM, label: 5 };

/** Across and down from the mark, best first. With a share, it lies beside or over the mark but not squarely. */
const SPOTS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
  [0.5, 1],
  [-0.5, 1],
  [0.5, -1],
  [-0.5, -1],
  [1, 0.5],
  [1, -0.5],
  [-1, 0.5],
  [-1, -0.5],
] as const;
const SQUARE_SPOTS = SPOTS.slice(0, 8);
/** What a picture tries in turn, as shares of a name's size. */
const SHRINKING = [1, 0.85, 0.7];
/** Past so many, a map is a heap of names, and moving one for another is slow and no help. */
const MOST_SHOVES = 500;

/** A name that wants a place. */
type Wish = { readonly cell: number; readonly rank: Rank; readonly text: string };

/**
 * A screen keeps letters legible and leaves out a name that has no room, since zooming in will show it.
 * A picture must be `complete`: there a crowded name is broken in two or made smaller, or has another move over, and
 * failing all that takes the least crowded spot. A name keeps at least `clearance` from its settlement's centre.
 */
export function placeNames(packed: PackedSheet, scale: number, complete: boolean, clearance = 0): Name[] {
  const placer = new Placer(packed, scale, complete, clearance);
  const places = [...packed.places].toSorted(([a], [b]) => a - b);
  const wishes = (rank: Rank): Wish[] =>
    !complete && scale < FROM[rank]
      ? []
      : places.flatMap(([cell, { settlement, name, label }]) => {
          const words =
            rank === 'label'
              ? label && shownRealm(label)
              : (settlement ?? 'village') === rank
                ? name
                : undefined;
          const text = words && printable(words);
          return text ? { cell, rank, text } : [];
        });
  const labels = wishes('label');
  const towns = SETTLEMENTS.slice(0, -1).toReversed().flatMap(wishes);
  placer.place([...wishes('capital'), ...labels.filter(({ cell }) => !repeatsRealm(packed, cell))]);
  // A realm's name may go anywhere in it, so it gives way to towns, unless it is all that can be read from so far.
  const realmsFirst = !complete && scale < FROM.village;
  if (!realmsFirst) placer.place(towns);
  const { names, replaced } = placeRealmNames(packed, placer.taken, scale, complete);
  placer.place(labels.filter(({ cell }) => repeatsRealm(packed, cell) && !replaced.has(cell)));
  if (realmsFirst) placer.place(towns);
  return [...placer.names, ...names];
}

class Placer {
  readonly taken = new Crowd();
  readonly #placed = new Map<Wish, Name>();
  readonly #wishOf = new Map<Rect, Wish>();
  /** By cell, how far a name must keep from its centre. */
  readonly #radii = new Map<number, number>();
  readonly #packed: PackedSheet;
  readonly #scale: number;
  readonly #complete: boolean;
  #shoves = 0;

  constructor(packed: PackedSheet, scale: number, complete: boolean, clearance: number) {
    this.#packed = packed;
    this.#scale = scale;
    this.#complete = complete;
    const take = (x: number, y: number, radius: number): void =>
      this.taken.add({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });
    for (const [cell, fields] of packed.places) {
      const { settlement } = fields;
      const [x, y] = [packed.x[cell]!, packed.y[cell]!];
      const spots = symbolSpots(packed, fields, scale);
      // From afar a name matters more than a symbol that it would cover.
      if (complete || scale >= FROM.town)
        for (const [, [across, down, size]] of spots) take(x + across, y + down, 0.45 * size);
      if (settlement) {
        const radius = Math.max(clearance, settlementRadius(settlement, packed.theme, scale) + 0.02);
        this.#radii.set(cell, radius);
        if (complete || scale >= FROM[settlement]) take(x, y, radius);
      } else if (spots.length > 0)
        this.#radii.set(cell, Math.max(...spots.map(([, [, down, size]]) => Math.abs(down) + 0.45 * size)));
    }
    if (packed.party !== undefined) {
      const { x, y, radius } = tokenPlace(packed, packed.party, scale);
      take(x, y, radius);
      if (!this.#radii.has(packed.party)) this.#radii.set(packed.party, radius);
    }
  }

  get names(): Iterable<Name> {
    return this.#placed.values();
  }

  place(wishes: readonly Wish[]): void {
    for (const wish of wishes) {
      const name =
        this.#clearSpot(wish) ??
        (this.#complete ? (this.#shove(wish) ?? this.#leastCrowded(wish)) : undefined);
      if (name) this.#put(wish, name);
    }
  }

  #put(wish: Wish, name: Name): void {
    this.#placed.set(wish, name);
    this.#wishOf.set(name.box, wish);
    this.taken.add(name.box);
  }

  #clearSpot(wish: Wish): Name | undefined {
    for (const name of this.#choices(wish)) {
      // Two names that are end to end would be read as one.
      const { x, width } = name.box;
      const room = 0.15 * name.lettering.size;
      if (this.taken.isClear({ ...name.box, x: x - room, width: width + 2 * room })) return name;
    }
    return undefined;
  }

  /** A spot where just one other name stood, which has been found a clear one. */
  #shove(wish: Wish): Name | undefined {
    if (this.#shoves++ >= MOST_SHOVES) return undefined;
    const { taken } = this;
    for (const name of this.#choices(wish)) {
      const [box, second] = taken.touching(name.box);
      const other = !second && this.#wishOf.get(box!);
      if (!other) continue;
      taken.remove(box!);
      taken.add(name.box);
      const moved = this.#clearSpot(other);
      taken.remove(name.box);
      if (moved) {
        this.#put(other, moved);
        return name;
      }
      taken.add(box!);
    }
    return undefined;
  }

  #leastCrowded(wish: Wish): Name {
    const tried = Array.from(this.#choices(wish), (name) => ({ name, crowding: this.taken.over(name.box) }));
    return tried.reduce((best, each) => (each.crowding < best.crowding ? each : best)).name;
  }

  /** Best first. */
  *#choices({ cell, rank, text }: Wish): Generator<Name> {
    const { paper, theme, kept, medium, x: xs, y: ys } = this.#packed;
    const isSecret = kept.get(cell)?.includes(rank === 'label' ? 'label' : 'name');
    const look =
      theme.letters[rank !== 'label' ? 'town' : medium[cell] === WATER && !isSecret ? 'water' : 'land'];
    const colour = isSecret ? theme.secret : look.colour;
    const face = rank === 'label' ? 'italic' : 'upright';
    const full = this.#complete ? SIZES[rank] : Math.max(SIZES[rank], LEAST_ON_SCREEN[rank] / this.#scale);
    const radius = this.#radii.get(cell);
    const around = this.#complete ? SPOTS : SQUARE_SPOTS;
    const spots = radius === undefined ? [[0, 0] as const, ...around] : around;
    const gap = (radius ?? 0) + 0.17 * full;
    for (const share of this.#complete ? SHRINKING : [1]) {
      const size = full * share;
      const halo = { colour: look.halo, width: 0.24 * size };
      for (const setting of settingsOf(isSecret ? `[${text}]` : text)) {
        const { width, height } = extentOf(setting, { size });
        for (const [across, down] of spots) {
          const x = within(xs[cell]! + across * (gap + width / 2), width, paper.x, paper.width);
          const y = within(ys[cell]! + down * (gap + height / 2), height, paper.y, paper.height);
          const align = across === 1 ? 'start' : across === -1 ? 'end' : 'middle';
          yield nameIn({ x, y, width, height }, setting, { face, colour, size, align, halo });
        }
      }
    }
  }
}

/** Where something of this length starts, if its middle is as near to `at` as the room allows. */
function within(at: number, length: number, first: number, room: number): number {
  return Math.max(first + 0.1, Math.min(at - length / 2, first + room - length - 0.1));
}
