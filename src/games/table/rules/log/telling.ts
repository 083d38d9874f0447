// The log's lines. Each is made from the pieces as its reader saw them, so it can tell nothing more.

import { type Phrase, phrase } from '../../../../core/language.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Deed } from '../deed.ts';
import type { InputOf } from '../input.ts';
import { Naming, type Noticed } from './naming.ts';
import { type Change, type Eye, handOf, isSame, seenAs } from '../pieces.ts';
import { isUnknown, type Line, type Piece, type Roll, type Told } from '../scene.ts';
import { facePhrase, inTurn, resultPhrase, turnPhrase, type Words } from './words.ts';

export function lineOf(deed: Deed, eye: Eye, catalogue: Catalogue): Line | undefined {
  const telling = new Telling(deed, eye, catalogue);
  const told = telling.sentence();
  if (told === undefined) return undefined;
  const { move, seat, input, takesBack } = deed;
  const line: { -readonly [Field in keyof Line]: Line[Field] } = {
    move,
    seat,
    type: input.type,
    told: asTold(told),
  };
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

function asTold({ code, values = {} }: Phrase): Told {
  const told: Record<string, Told['values'][string]> = {};
  for (const [name, value] of Object.entries(values))
    told[name] =
      typeof value === 'object' ? asTold(value) : typeof value === 'number' ? value : String(value);
  return Object.freeze({ code, values: Object.freeze(told) });
}

class Telling {
  readonly noticed: readonly Noticed[];
  readonly roll: Roll | undefined;
  readonly #deed: Deed;
  readonly #eye: Eye;
  readonly #catalogue: Catalogue;
  readonly #naming: Naming;

  constructor(deed: Deed, eye: Eye, catalogue: Catalogue) {
    [this.#deed, this.#eye, this.#catalogue] = [deed, eye, catalogue];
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
    this.#naming = new Naming(deed, this.noticed, catalogue);
  }

  sentence(): Phrase | undefined {
    const [{ seat, turn, takesBack, ends }, table] = [this.#deed, this.#catalogue.open];
    const who = this.#naming.seat(seat);
    if (takesBack) {
      const line = new Telling(takesBack, this.#eye, this.#catalogue).sentence();
      return line && phrase('Taken back: {line}', { line });
    }
    if (turn) return phrase('{who} ends the turn. {turn}.', { who, turn: turnPhrase(table, turn.after) });
    const line = this.#doing(who) ?? (this.noticed.length > 0 ? this.#handling(who) : undefined);
    return line && ends
      ? phrase('{line} The game is over: {result}.', { line, result: resultPhrase(table, ends.winners) })
      : line;
  }

  #doing(who: Words): Phrase | undefined {
    const { input, agrees, ends } = this.#deed;
    switch (input.type) {
      case 'roll':
        return this.#rolling(who, input);
      case 'shuffle':
        return phrase('{who} shuffles {pile}.', { who, pile: this.#naming.pile.name });
      case 'bookmark':
        return phrase('{who} sets a bookmark, “{text}”.', { who, text: input.text });
      case 'end': {
        if (ends?.reason === 'referee') return phrase('{who} gives the result.', { who });
        const result = resultPhrase(
          this.#catalogue.open,
          input.winners.toSorted((a, b) => a - b),
        );
        return agrees
          ? phrase('{who} agrees to {result}.', { who, result })
          : phrase('{who} proposes {result}.', { who, result });
      }
      case 'play-on':
        return phrase('{who} wants to play on.', { who });
      case 'resign':
        return phrase('{who} resigns.', { who });
      default:
        return undefined;
    }
  }

  /** What takes pieces from one place to another, or else what is done to them where they lie. */
  #handling(who: Words): Phrase {
    const [{ input, seat }, all, naming] = [this.#deed, this.noticed, this.#naming];
    const taken = (): Words => naming.clauses((each) => naming.from(each));
    switch (input.type) {
      case 'move': {
        const what = naming.clauses((each) => naming.way(each), true);
        return all.every(({ fromHand }) => fromHand !== undefined)
          ? phrase('{who} plays {what}.', { who, what })
          : phrase('{who} moves {what}.', { who, what });
      }
      case 'take': {
        const [isOwn, side] = [input.hand === seat, naming.seat(input.hand)];
        if (all.every(({ fromHand }) => fromHand === input.hand))
          return isOwn
            ? phrase('{who} sorts hand.', { who })
            : phrase('{who} sorts the hand of {side}.', { who, side });
        return isOwn
          ? phrase('{who} takes {what} into hand.', { who, what: taken() })
          : phrase('{who} gives {what} to {side}.', { who, what: taken(), side });
      }
      case 'mix':
        return phrase('{who} mixes {what}.', { who, what: naming.names(all, true) });
      case 'remove':
        return phrase('{who} removes {what}.', { who, what: taken() });
      case 'put': {
        const values = { who, what: taken(), pile: naming.pile.name };
        if (naming.pile.type === 'cup') return phrase('{who} puts {what} into {pile}.', values);
        if (input.to === 'shuffled') return phrase('{who} shuffles {what} into {pile}.', values);
        return input.to === 'top'
          ? phrase('{who} puts {what} on top of {pile}.', values)
          : phrase('{who} puts {what} under {pile}.', values);
      }
      case 'add':
        return phrase('{who} adds {what}.', { who, what: naming.clauses((each) => naming.to(each)) });
      case 'draw': {
        const what = naming.clauses((each) =>
          phrase('from {pile} {to}', { pile: naming.pile.name, to: naming.to(each) }),
        );
        return phrase('{who} draws {what}.', { who, what });
      }
      case 'clear-trails':
        return phrase('{who} clears {count, plural, one {a trail} other {# trails}}.', {
          who,
          count: all.length,
        });
      default:
        return this.#altering(
          who,
          naming.clauses(({ before, after }) => naming.at(after?.board ? after : before)),
        );
    }
  }

  #altering(who: Words, what: Words): Phrase {
    const [{ input }, all, values] = [this.#deed, this.noticed, { who, what }];
    switch (input.type) {
      case 'restack':
        return input.to === 'top'
          ? phrase('{who} puts {what} on top.', values)
          : phrase('{who} puts {what} at the bottom.', values);
      case 'flip': {
        const isReduced = ({ after }: Change): boolean =>
          this.#catalogue.kind(after!.kind).faces[after!.face]!.reduced === true;
        return all.every(isReduced)
          ? phrase('{who} reduces {what}.', values)
          : phrase('{who} flips {what}.', values);
      }
      case 'turn':
        return input.by > 0
          ? phrase('{who} turns {what} {degrees}° clockwise.', { who, what, degrees: input.by })
          : phrase('{who} turns {what} {degrees}° anticlockwise.', {
              who,
              what,
              degrees: Math.abs(input.by),
            });
      case 'label':
        return input.text.trim()
          ? phrase('{who} labels {what} “{text}”.', { who, what, text: input.text.trim() })
          : phrase('{who} takes the label off {what}.', values);
      case 'mark': {
        const marker = this.#catalogue.open.markers.find(({ id }) => id === input.marker)!.name;
        return input.on
          ? phrase('{who} puts {marker} on {what}.', { who, marker, what })
          : phrase('{who} takes {marker} off {what}.', { who, marker, what });
      }
      case 'cover':
        if (input.cover === 'down') return phrase('{who} lays {what} face down.', values);
        if (input.cover === 'hidden') return phrase('{who} hides {what}.', values);
        if (all.every(({ before }) => before?.cover === 'down'))
          return phrase('{who} looks at {what}.', values);
        return all.every(({ before }) => !before)
          ? phrase('{who} sets down {what}.', values)
          : phrase('{who} masks {what}.', values);
      default:
        return phrase('{who} reveals {what}.', values);
    }
  }

  #rolling(who: Words, { die: id, plus = 0, reason, secret }: InputOf<'roll'>): Phrase {
    const die = this.#catalogue.open.dice.find((each) => each.id === id)!;
    const count = this.#deed.roll!.rolled.length;
    const dice = count === die.count ? die.name : phrase('{count} × {name}', { count, name: die.name });
    if (!this.roll) return phrase('{who} rolls {dice} in secret.', { who, dice });

    const { rolled, total } = this.roll;
    const faces = rolled.map((face) => facePhrase(die, face));
    const added = plus === 0 ? '' : ` (${plus > 0 ? '+' : '−'}${Math.abs(plus)})`;
    // Only faces that are all numbers have a total.
    const numbers = faces.filter((face) => typeof face === 'string');
    const result =
      total === undefined
        ? inTurn(faces)
        : `${numbers.join(' + ')}${added}${count > 1 || added ? ` = ${total}` : ''}`;
    const text = reason?.trim();
    if (secret)
      return text
        ? phrase('{who} rolls {dice} in secret for “{text}”: {result}.', { who, dice, text, result })
        : phrase('{who} rolls {dice} in secret: {result}.', { who, dice, result });
    return text
      ? phrase('{who} rolls {dice} for “{text}”: {result}.', { who, dice, text, result })
      : phrase('{who} rolls {dice}: {result}.', { who, dice, result });
  }
}
