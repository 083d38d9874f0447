// The log's words. A line is made from the pieces as its reader saw them, so it can tell nothing more.
import type { Seat } from '../../../core/contract.ts';
import { counted } from '../../../core/words.ts';
import type { Catalogue } from './catalogue.ts';
import type { Deed } from './deed.ts';
import type { InputOf } from './input.ts';
import { type Change, type Eye, handOf, isSame, seenAs } from './pieces.ts';
import { placeName, pointName } from './places.ts';
import { isUnknown, type Line, type OpenTable, type Piece, type Roll, type Turn } from './scene.ts';
import { type Die, seatNames } from './table.ts';

/** More names than this, or more clauses, are only counted. */
const MOST_NAMED = 4;

/** A change as the reader saw it. Everyone sees which hand a piece left or entered. */
type Noticed = Change & { readonly fromHand: Seat | undefined; readonly toHand: Seat | undefined };

type Sides = Pick<OpenTable, 'sides' | 'referee'>;

/** `Turn 3: Blue`, or `Turn 3, 14 October: Blue`. */
export function turnName(
  { turns, sides }: Pick<OpenTable, 'turns' | 'sides'>,
  { number, side }: Turn,
): string {
  const called = turns[number - 1];
  return `Turn ${number}${called ? `, ${called}` : ''}${sides.length > 1 ? `: ${sides[side]!.name}` : ''}`;
}

/** What a die shows. Its faces count from 1. */
export function faceText({ faces }: Die, face: number): string {
  return typeof faces === 'number' ? String(face) : faces[face - 1]!.trim() || 'blank';
}

/** `a draw`, or `a win for Red and Blue`. */
export function resultName(table: Sides, winners: readonly Seat[]): string {
  return winners.length === 0
    ? 'a draw'
    : `a win for ${listed(winners.map((seat) => table.sides[seat]!.name))}`;
}

function listed(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;
}

function some(count: number, noun: string): string {
  return count === 1 ? `a ${noun}` : counted(count, noun);
}

/** Undefined if the reader saw nothing of the move. */
export function lineOf(deed: Deed, eye: Eye, catalogue: Catalogue): Line | undefined {
  const telling = new Telling(deed, eye, catalogue);
  const text = telling.sentence();
  if (text === undefined) return undefined;
  const { move, seat, input, takesBack } = deed;
  const line: { -readonly [Field in keyof Line]: Line[Field] } = { move, seat, type: input.type, text };
  const { noticed, roll } = telling;
  const ids = new Set<number>();
  let top: Piece | undefined;
  for (const { before, after } of noticed) {
    if (before) ids.add(before.id);
    if (after) ids.add(after.id);
    const piece = after?.board ? after : before;
    if (piece?.board && (!top || piece.z > top.z)) top = piece;
  }
  if (ids.size > 0 && input.type !== 'clear-trails')
    line.pieces = Object.freeze([...ids].toSorted((a, b) => a - b));
  if (top && input.type !== 'clear-trails')
    line.place = Object.freeze({ board: top.board!, x: top.x, y: top.y });
  if (roll) line.roll = roll;
  if (deed.luck && 'drawn' in deed.luck && noticed.every(({ after }) => after && !isUnknown(after)))
    line.drawn = deed.luck.drawn;
  if (takesBack) line.takesBack = takesBack.move;
  return Object.freeze(line);
}

class Telling {
  readonly noticed: readonly Noticed[];
  readonly roll: Roll | undefined;
  readonly #deed: Deed;
  readonly #eye: Eye;
  readonly #catalogue: Catalogue;
  readonly #table: OpenTable;

  constructor(deed: Deed, eye: Eye, catalogue: Catalogue) {
    [this.#deed, this.#eye, this.#catalogue, this.#table] = [deed, eye, catalogue, catalogue.open];
    const { input, changes, seat } = deed;
    // The size of every pile and hand is there for all to see.
    this.noticed = changes
      .map(({ before, after }) => ({
        before: seenAs(before, eye, catalogue),
        after: seenAs(after, eye, catalogue),
        fromHand: handOf(before),
        toHand: handOf(after),
      }))
      .filter(
        ({ before, after, fromHand, toHand }) =>
          'pile' in input || fromHand !== toHand || !isSame(before, after),
      );
    this.roll =
      input.type === 'roll' && input.secret && eye !== 'all' && eye !== seat ? undefined : deed.roll;
  }

  sentence(): string | undefined {
    const { seat, turn, takesBack, ends } = this.#deed;
    const who = this.#seatName(seat);
    if (takesBack) {
      const told = new Telling(takesBack, this.#eye, this.#catalogue).sentence();
      return told && `Taken back: ${told}`;
    }
    if (turn) return `${who} ends the turn. ${turnName(this.#table, turn.after)}.`;
    const what = this.#predicate() ?? this.#handling();
    return (
      what && `${who} ${what}.${ends ? ` The game is over: ${resultName(this.#table, ends.winners)}.` : ''}`
    );
  }

  #predicate(): string | undefined {
    const { input, agrees, ends } = this.#deed;
    // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- the rest handle pieces.
    switch (input.type) {
      case 'roll':
        return this.#rolling(input);
      case 'shuffle':
        return `shuffles ${this.#pile().name}`;
      case 'bookmark':
        return `sets a bookmark, “${input.text}”`;
      case 'end':
        if (ends?.reason === 'referee') return 'gives the result';
        return `${agrees ? 'agrees to' : 'proposes'} ${resultName(
          this.#table,
          input.winners.toSorted((a, b) => a - b),
        )}`;
      case 'play-on':
        return 'wants to play on';
      case 'resign':
        return 'resigns';
      default:
        return undefined;
    }
  }

  #handling(): string | undefined {
    const [{ input }, all] = [this.#deed, this.noticed];
    if (all.length === 0) return undefined;
    const here = (): string => this.#clauses(({ before, after }) => this.#at(after?.board ? after : before));
    // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- the rest handle no pieces.
    switch (input.type) {
      case 'move': {
        const verb = all.every(({ fromHand }) => fromHand !== undefined) ? 'plays' : 'moves';
        return `${verb} ${this.#clauses((each) => this.#way(each), true)}`;
      }
      case 'take':
        if (all.every(({ fromHand }) => fromHand === input.hand)) return `sorts ${this.#hand(input.hand)}`;
        if (input.hand === this.#deed.seat)
          return `takes ${this.#clauses((each) => this.#from(each))} into hand`;
        return `gives ${this.#clauses((each) => this.#from(each))} to ${this.#seatName(input.hand)}`;
      case 'restack':
        return `puts ${here()} ${input.to === 'top' ? 'on top' : 'at the bottom'}`;
      case 'flip': {
        const isReduced = ({ after }: Change): boolean =>
          this.#catalogue.kind(after!.kind).faces[after!.face]!.reduced === true;
        return `${all.every(isReduced) ? 'reduces' : 'flips'} ${here()}`;
      }
      case 'turn':
        return `turns ${here()} ${Math.abs(input.by)}° ${input.by > 0 ? 'clockwise' : 'anticlockwise'}`;
      case 'label':
        return input.text.trim()
          ? `labels ${here()} “${input.text.trim()}”`
          : `takes the label off ${here()}`;
      case 'mark': {
        const { name } = this.#table.markers.find(({ id }) => id === input.marker)!;
        return input.on ? `puts ${name} on ${here()}` : `takes ${name} off ${here()}`;
      }
      case 'cover':
        if (input.cover === 'down') return `lays ${here()} face down`;
        if (input.cover === 'hidden') return `hides ${here()}`;
        if (all.every(({ before }) => before?.cover === 'down')) return `looks at ${here()}`;
        return `${all.every(({ before }) => !before) ? 'sets down' : 'masks'} ${here()}`;
      case 'reveal':
        return `reveals ${here()}`;
      case 'mix':
        return `mixes ${this.#names(all, true)}`;
      case 'remove':
        return `removes ${this.#clauses((each) => this.#from(each))}`;
      case 'put': {
        const { name, type } = this.#pile();
        const what = this.#clauses((each) => this.#from(each));
        if (type === 'cup') return `puts ${what} into ${name}`;
        if (input.to === 'shuffled') return `shuffles ${what} into ${name}`;
        return `puts ${what} ${input.to === 'top' ? 'on top of' : 'under'} ${name}`;
      }
      case 'add':
        return `adds ${this.#clauses((each) => this.#to(each))}`;
      case 'draw':
        return `draws ${this.#clauses((each) => ` from ${this.#pile().name}${this.#to(each)}`)}`;
      default:
        return `clears ${some(all.length, 'trail')}`;
    }
  }

  #rolling({ die: id, plus = 0, reason, secret }: InputOf<'roll'>): string {
    const die = this.#table.dice.find((each) => each.id === id)!;
    const count = this.#deed.roll!.rolled.length;
    const purpose = reason?.trim() ? ` for “${reason.trim()}”` : '';
    const what = `rolls ${count === die.count ? '' : `${count} × `}${die.name}${secret ? ' in secret' : ''}`;
    if (!this.roll) return what;
    const { rolled, total } = this.roll;
    const faces = rolled.map((face) => faceText(die, face));
    if (total === undefined) return `${what}${purpose}: ${faces.join(', ')}`;
    const added = plus === 0 ? '' : ` (${plus > 0 ? '+' : '−'}${Math.abs(plus)})`;
    return `${what}${purpose}: ${faces.join(' + ')}${added}${count > 1 || added ? ` = ${total}` : ''}`;
  }

  /** The pieces, grouped by what is said after them. Their order is the alphabet's, which tells nothing. */
  #clauses(tail: (noticed: Noticed) => string, asLeft = false): string {
    if (this.noticed.length === 1) return this.#names(this.noticed, asLeft) + tail(this.noticed[0]!);
    const groups = new Map<string, Noticed[]>();
    for (const each of this.noticed) {
      const words = tail(each);
      (groups.get(words) ?? groups.set(words, []).get(words)!).push(each);
    }
    if (groups.size > MOST_NAMED) return this.#names(this.noticed, asLeft);
    return listed(Array.from(groups, ([words, group]) => this.#names(group, asLeft) + words).toSorted());
  }

  /** `asLeft` does not name what has just been masked, so that nobody learns which went where. */
  #names(group: readonly Noticed[], asLeft: boolean): string {
    const [known, unknown] = [new Map<string, number>(), new Map<string, number>()];
    for (const { before, after } of group) {
      const piece = after && (asLeft || !isUnknown(after)) ? after : (before ?? after);
      const counts = piece && !isUnknown(piece) ? known : unknown;
      const name = piece ? this.#name(piece) : this.#noun();
      if (group.length === 1) return counts === known ? name : some(1, name);
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    if (known.size + unknown.size > MOST_NAMED) return some(group.length, this.#noun());
    return listed([
      ...Array.from(known, ([name, count]) => (count > 1 ? `${count} × ${name}` : name)).toSorted(),
      ...Array.from(unknown, ([name, count]) => some(count, name)).toSorted(),
    ]);
  }

  #name({ kind, label }: Piece): string {
    const { name } = this.#catalogue.kind(kind);
    return label && this.#deed.input.type !== 'label' ? `${name} “${label}”` : name;
  }

  #noun(): string {
    return 'pile' in this.#deed.input ? (this.#pile().type === 'deck' ? 'card' : 'counter') : 'piece';
  }

  #way(noticed: Noticed): string {
    const [from, to] = [this.#from(noticed), this.#to(noticed)];
    const { before, after } = noticed;
    const staysPut = before?.board && after?.board && from.slice(' from'.length) === to.slice(' to'.length);
    return staysPut ? this.#at(after) : from + to;
  }

  #from({ before, fromHand }: Noticed): string {
    if (fromHand !== undefined) return ` from ${this.#hand(fromHand)}`;
    return before ? ` from ${this.#place(before)}` : '';
  }

  #to({ before, after, toHand }: Noticed): string {
    if (toHand !== undefined) return ` into ${this.#hand(toHand)}`;
    if (!after) return ' into hiding';
    return ` to ${this.#place(after)}${after.cover === 'hidden' && before?.cover !== 'hidden' ? ', hidden' : ''}`;
  }

  #at(piece: Piece | undefined): string {
    const board = piece?.board ? this.#catalogue.boards.get(piece.board)! : undefined;
    if (!piece || !board) return ' in hand';
    const word = pointName(board, piece) !== undefined ? 'at' : board.type === 'tray' ? 'in' : 'on';
    return ` ${word} ${this.#place(piece)}`;
  }

  #place({ board, x, y }: Piece): string {
    return placeName(this.#table.boards, { board: board!, x, y });
  }

  #hand(seat: Seat): string {
    return seat === this.#deed.seat ? 'hand' : `the hand of ${this.#seatName(seat)}`;
  }

  #seatName(seat: Seat): string {
    return seatNames(this.#table)[seat]!;
  }

  #pile(): OpenTable['piles'][number] {
    const { input } = this.#deed;
    return this.#table.piles.find(({ id }) => 'pile' in input && id === input.pile)!;
  }
}
