// A fixed number of bytes, of which each request takes a share before it may hold them in memory.
import { Refused } from '../refused.ts';
import { phrase } from '../../../core/language.ts';

/** Within the half minute that proxies commonly allow. */
const LONGEST_WAIT_MS = 20_000;
/** Each holds a little of its request. */
const MOST_WAITING = { forOne: 128, inAll: 512 };

export interface Share {
  /** Resolves when the bytes may be held. It rejects if the server stays busy, or the share is given up first. */
  readonly granted: Promise<void>;
  /** For when the true size is known. This never waits. */
  resize(bytes: number): void;
  giveUp(): void;
}

type Claim = { readonly owner: string; bytes: number; readonly settle: (refusal?: Refused) => void };

export class Shares {
  readonly #size: number;
  readonly #granted = new Set<Claim>();
  readonly #waiting = new Set<Claim>();

  constructor(size: number) {
    this.#size = size;
  }

  get isWanted(): boolean {
    return this.#waiting.size > 0;
  }

  get heldBytes(): number {
    return bytesOf(this.#granted);
  }

  /** One owner gets half at most, and whoever holds least goes first. A share that is larger than all is held alone. */
  take(owner: string, bytes: number): Share {
    let claim!: Claim;
    let timer: NodeJS.Timeout | undefined;
    const granted = new Promise<void>((resolve, reject) => {
      const settle: Claim['settle'] = (refusal) => {
        clearTimeout(timer);
        this.#waiting.delete(claim);
        if (refusal) return reject(refusal);
        this.#granted.add(claim);
        return resolve();
      };
      claim = { owner, bytes, settle };
    });
    const giveUp = (): void => {
      if (this.#waiting.has(claim)) claim.settle(noMemory());
      else if (!this.#granted.delete(claim)) return;
      this.#grant();
    };
    const own = [...this.#waiting].filter((other) => other.owner === owner);
    if (own.length >= MOST_WAITING.forOne || this.#waiting.size >= MOST_WAITING.inAll)
      claim.settle(noMemory());
    else this.#waiting.add(claim);
    this.#grant();
    if (this.#waiting.has(claim)) timer = setTimeout(giveUp, LONGEST_WAIT_MS).unref();
    const resize = (size: number): void => {
      claim.bytes = size;
      this.#grant();
    };
    return { granted, resize, giveUp };
  }

  #grant(): void {
    while (this.#waiting.size > 0) {
      const owned = new Map<string, number>();
      for (const { owner, bytes } of this.#granted) owned.set(owner, (owned.get(owner) ?? 0) + bytes);
      const heldBy = ({ owner }: Claim): number => owned.get(owner) ?? 0;
      const [next] = [...this.#waiting]
        .filter((claim) => heldBy(claim) === 0 || heldBy(claim) + claim.bytes <= this.#size / 2)
        .toSorted((a, b) => heldBy(a) - heldBy(b));
      const held = this.heldBytes;
      // Smaller ones do not pass it, or it might never be met.
      if (!next || (held > 0 && held + next.bytes > this.#size)) return;
      next.settle();
    }
  }
}

function bytesOf(claims: Iterable<Claim>): number {
  return [...claims].reduce((sum, { bytes }) => sum + bytes, 0);
}

export function noMemory(): Refused {
  return new Refused(503, phrase('the server is busy with other large requests. Try again later'));
}
