// How a line of the log names pieces and places. It has them as its reader saw them, so it can tell nothing more.
import type { Seat } from '../../../../core/contract.ts';
import { type Phrase, phrase, type Values } from '../../../../core/language.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Deed } from '../deed.ts';
import type { Change } from '../pieces.ts';
import { placePhrase, pointName } from '../places.ts';
import { isUnknown, type OpenTable, type Piece } from '../scene.ts';
import { allOf, type Words } from './words.ts';

/** More names than this, or more clauses, are only counted. */
const MOST_NAMED = 4;

/** A change as the reader saw it. Everyone sees which hand a piece left or entered. */
export type Noticed = Change & { readonly fromHand: Seat | undefined; readonly toHand: Seat | undefined };

/** Pieces that the reader cannot name, by the name of their stand-in or by what they are known to be. */
const SOME: Readonly<Record<string, (count: number) => Phrase>> = {
  piece: (count) => phrase('{count, plural, one {a piece} other {# pieces}}', { count }),
  card: (count) => phrase('{count, plural, one {a card} other {# cards}}', { count }),
  counter: (count) => phrase('{count, plural, one {a counter} other {# counters}}', { count }),
  'masked card': (count) => phrase('{count, plural, one {a masked card} other {# masked cards}}', { count }),
  'masked counter': (count) =>
    phrase('{count, plural, one {a masked counter} other {# masked counters}}', { count }),
  'face-down card': (count) =>
    phrase('{count, plural, one {a face-down card} other {# face-down cards}}', { count }),
  'face-down counter': (count) =>
    phrase('{count, plural, one {a face-down counter} other {# face-down counters}}', { count }),
};

/** An order that tells nothing of the order in which the pieces lay. */
function sorted<T>(entries: Iterable<readonly [string, T]>): (readonly [string, T])[] {
  return [...entries].toSorted(([a], [b]) => (a < b ? -1 : Number(a > b)));
}

function keyOf(words: Values[string]): string {
  return typeof words === 'object'
    ? Object.values(words.values ?? {})
        .map(keyOf)
        .join(' ')
    : String(words);
}

export class Naming {
  readonly #deed: Deed;
  readonly #noticed: readonly Noticed[];
  readonly #catalogue: Catalogue;

  constructor(deed: Deed, noticed: readonly Noticed[], catalogue: Catalogue) {
    [this.#deed, this.#noticed, this.#catalogue] = [deed, noticed, catalogue];
  }

  get pile(): OpenTable['piles'][number] {
    const { input } = this.#deed;
    return this.#catalogue.open.piles.find(({ id }) => 'pile' in input && id === input.pile)!;
  }

  seat(seat: Seat): Words {
    return this.#catalogue.open.sides[seat]?.name ?? phrase('Referee');
  }

  /** The pieces, in groups that share a place or a way. */
  clauses(whereOf: (noticed: Noticed) => Phrase | undefined, asLeft = false): Words {
    const clause = (group: readonly Noticed[], where: Phrase | undefined): Words => {
      const pieces = this.names(group, asLeft);
      return where ? phrase('{pieces} {where}', { pieces, where }) : pieces;
    };
    if (this.#noticed.length === 1) return clause(this.#noticed, whereOf(this.#noticed[0]!));
    const groups = new Map<string, { where: Phrase | undefined; group: Noticed[] }>();
    for (const each of this.#noticed) {
      const where = whereOf(each);
      const key = JSON.stringify(where ?? null);
      (groups.get(key) ?? groups.set(key, { where, group: [] }).get(key)!).group.push(each);
      if (groups.size > MOST_NAMED) return this.names(this.#noticed, asLeft);
    }
    const clauses = Array.from(groups.values(), ({ group, where }) => clause(group, where));
    return allOf(
      sorted(clauses.map((each) => [`${keyOf(each)} ${JSON.stringify(each)}`, each] as const)).map(
        ([, each]) => each,
      ),
    );
  }

  /** A piece is named as it was before, if it is unknown now, unless it is wanted `asLeft`. */
  names(group: readonly Noticed[], asLeft: boolean): Words {
    const [known, unknown] = [new Map<string, { name: Words; count: number }>(), new Map<string, number>()];
    for (const { before, after } of group) {
      const piece = after && (asLeft || !isUnknown(after)) ? after : (before ?? after);
      const name = piece ? this.#catalogue.kind(piece.kind).name : this.#noun();
      if (!piece || isUnknown(piece)) {
        unknown.set(name, (unknown.get(name) ?? 0) + 1);
        continue;
      }
      const label = this.#deed.input.type === 'label' ? undefined : piece.label;
      const key = `${name}\n${label ?? ''}`;
      known.set(key, {
        name: label ? phrase('{name} “{text}”', { name, text: label }) : name,
        count: (known.get(key)?.count ?? 0) + 1,
      });
    }
    if (known.size + unknown.size > MOST_NAMED) return SOME[this.#noun()]!(group.length);
    return allOf([
      ...sorted(known).map(([, { name, count }]) =>
        count > 1 ? phrase('{count} × {name}', { count, name }) : name,
      ),
      ...sorted(unknown).map(([name, count]) => SOME[name]!(count)),
    ]);
  }

  way(noticed: Noticed): Phrase {
    const { before, after } = noticed;
    const staysPut =
      before?.board &&
      after?.board &&
      !isNewlyHidden(noticed) &&
      JSON.stringify(this.#place(before)) === JSON.stringify(this.#place(after));
    if (staysPut) return this.at(after);
    const [from, to] = [this.from(noticed), this.to(noticed)];
    return from ? phrase('{from} {to}', { from, to }) : to;
  }

  from({ before, fromHand }: Noticed): Phrase | undefined {
    if (fromHand === this.#deed.seat) return phrase('from hand');
    if (fromHand !== undefined) return phrase('from the hand of {side}', { side: this.seat(fromHand) });
    return before && phrase('from {place}', { place: this.#place(before) });
  }

  to(noticed: Noticed): Phrase {
    const { after, toHand } = noticed;
    if (toHand === this.#deed.seat) return phrase('into hand');
    if (toHand !== undefined) return phrase('into the hand of {side}', { side: this.seat(toHand) });
    if (!after) return phrase('into hiding');
    const place = this.#place(after);
    return isNewlyHidden(noticed) ? phrase('to {place}, hidden', { place }) : phrase('to {place}', { place });
  }

  at(piece: Piece | undefined): Phrase {
    const board = piece?.board ? this.#catalogue.boards.get(piece.board)! : undefined;
    if (!piece || !board) return phrase('in hand');
    const place = this.#place(piece);
    if (pointName(board, piece) !== undefined) return phrase('at {place}', { place });
    return board.type === 'tray' ? phrase('in {place}', { place }) : phrase('on {place}', { place });
  }

  #noun(): string {
    return 'pile' in this.#deed.input ? (this.pile.type === 'deck' ? 'card' : 'counter') : 'piece';
  }

  #place({ board, x, y }: Piece): Words {
    return placePhrase(this.#catalogue.open.boards, { board: board!, x, y });
  }
}

function isNewlyHidden({ before, after }: Change): boolean {
  return after?.cover === 'hidden' && before?.cover !== 'hidden';
}
