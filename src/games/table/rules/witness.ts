// The part of a scene that differs from seat to seat. It is built up from what the seat is shown, and from nothing else.
import type { Catalogue } from './catalogue.ts';
import type { Deed } from './deed.ts';
import { type Change, type Eye, isSame, KNOWN, seenAs, sightOf, withChanges } from './pieces.ts';
import { isUnknown, KIND_LISTS, type Line, listOfKind, type Piece, type Scene } from './scene.ts';
import type { Kind } from './table.ts';
import { lineOf } from './log/telling.ts';

/** How many lines a scene holds. They also tell who has just handled a piece. */
const RECENT = 32;
const NOTHING = Object.freeze([]);

export type Sight = Pick<Scene, 'pieces' | 'count' | 'kinds' | 'roll' | 'secrets'> & {
  /** How many of the game's moves it has taken in, and how many of those it noticed. */
  readonly moves: number;
  readonly noticed: number;
  /** The last that it noticed. The oldest is written over, since to shift them all would send them all again. */
  readonly latest: readonly Deed[];
};

/** What one seat, or a spectator, makes of the moves. */
export class Witness {
  readonly eye: Eye;
  readonly #catalogue: Catalogue;
  /** Most moves read the same to everyone as to a spectator, who puts them into words for all. */
  readonly #spectator: Witness | undefined;
  readonly #lines = new WeakMap<Deed, Line | undefined>();
  readonly #recent = new WeakMap<readonly Deed[], readonly Line[]>();

  constructor(eye: Eye, catalogue: Catalogue, spectator?: Witness) {
    [this.eye, this.#catalogue, this.#spectator] = [eye, catalogue, spectator];
  }

  /** The changes set the table. */
  first(changes: readonly Change[]): Sight {
    const none = Object.freeze(Array.from({ length: KIND_LISTS }, () => NOTHING));
    const kinds = this.#withKinds(none, this.#catalogue.open.supply);
    const sight = {
      pieces: NOTHING,
      count: 0,
      kinds,
      roll: null,
      secrets: false,
      moves: 0,
      noticed: 0,
      latest: NOTHING,
    };
    return this.#shown(sight, [this.#seen(changes)]);
  }

  /** The deeds are the next ones. Many at once cost less than each in turn, and come to the same. */
  after(sight: Sight, deeds: readonly Deed[]): Sight {
    const seen = deeds.map(({ changes }) => this.#seen(changes));
    let { roll, secrets, noticed } = sight;
    const latest = [...sight.latest];
    for (const [index, deed] of deeds.entries()) {
      // A move that changed no piece in sight may still have a line.
      if (seen[index]!.length === 0 && !deed.roll && !this.line(deed)) continue;
      latest[noticed++ % RECENT] = deed;
      const isSecret = deed.input.type === 'roll' && deed.input.secret === true;
      if (!deed.roll || (isSecret && !this.#isPrivy(deed))) continue;
      roll = Object.freeze({ ...deed.roll, move: deed.move, seat: deed.seat });
      secrets ||= isSecret;
    }
    const { pieces, count, kinds, moves } = sight;
    return this.#shown(
      { pieces, count, kinds, roll, secrets, moves: moves + deeds.length, noticed, latest },
      seen,
    );
  }

  /** At the end, the covered pieces are shown as they are. */
  unveiled(sight: Sight, covered: readonly Piece[]): Sight {
    const changes = covered.map((after) => ({ before: seenAs(after, this.eye, this.#catalogue), after }));
    return this.#shown(sight, [changes]);
  }

  /** Undefined if it saw nothing of the move. */
  line(deed: Deed): Line | undefined {
    const open = this.#spectator?.line(deed);
    if (this.#spectator && !this.#isPrivy(deed)) return open;
    if (!this.#lines.has(deed)) {
      const line = lineOf(deed, this.eye, this.#catalogue);
      const isSecret = this.#spectator && line && JSON.stringify(line.told) !== JSON.stringify(open?.told);
      this.#lines.set(deed, isSecret ? Object.freeze({ ...line, secret: true }) : line);
    }
    return this.#lines.get(deed);
  }

  recent({ latest }: Sight): readonly Line[] {
    if (!this.#recent.has(latest))
      this.#recent.set(latest, Object.freeze(latest.flatMap((deed) => this.line(deed) ?? [])));
    return this.#recent.get(latest)!;
  }

  #seen(changes: readonly Change[]): readonly Change[] {
    if (!changes.some(({ before, after }) => before?.cover ?? after?.cover)) return changes;
    const [eye, catalogue] = [this.eye, this.#catalogue];
    return changes
      .map(({ before, after }) => ({
        before: seenAs(before, eye, catalogue),
        after: seenAs(after, eye, catalogue),
      }))
      .filter(({ before, after }) => !isSame(before, after));
  }

  /** Whether it may have seen more of a move than a spectator. */
  #isPrivy({ input, seat, changes }: Deed): boolean {
    const { eye } = this;
    if (input.type === 'roll') return input.secret === true && (eye === 'all' || eye === seat);
    const isKept = (piece?: Piece): boolean => piece?.cover !== undefined && sightOf(piece, eye) === KNOWN;
    return changes.some(({ before, after }) => isKept(before) || isKept(after));
  }

  /** There is a list of changes for each move, as they were seen. */
  #shown(sight: Sight, moves: readonly (readonly Change[])[]): Sight {
    let { count, kinds, secrets } = sight;
    const all: Change[] = [];
    for (const changes of moves) {
      const met: string[] = [];
      for (const change of changes) {
        const { before, after } = change;
        all.push(change);
        count += (after ? 1 : 0) - (before ? 1 : 0);
        if (after && after.kind !== before?.kind) met.push(after.kind);
        if (after?.cover && !isUnknown(after)) secrets = true;
      }
      if (met.length > 0) kinds = this.#withKinds(kinds, met.toSorted());
    }
    return { ...sight, pieces: withChanges(sight.pieces, all), count, kinds, secrets };
  }

  #withKinds(kinds: Scene['kinds'], ids: readonly string[]): Scene['kinds'] {
    let lists: (readonly Kind[])[] | undefined;
    for (const id of ids) {
      const [at, kind] = [listOfKind(id), this.#catalogue.kind(id)];
      if ((lists ?? kinds)[at]!.includes(kind)) continue;
      lists ??= [...kinds];
      lists[at] = Object.freeze([...lists[at]!, kind]);
    }
    return lists ? Object.freeze(lists) : kinds;
  }
}
