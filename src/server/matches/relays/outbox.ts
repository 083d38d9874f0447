/** One text, and all who are to get it. */
export type Mailing<Text, Id> = { readonly text: Text; readonly to: Id[] };

/** Gathers what a round sends to guests on another thread or process, so that each distinct text crosses once. */
export class Outbox<Text, Id> {
  readonly #post: (mailings: Mailing<Text, Id>[]) => void;
  #mailings: Mailing<Text, Id>[] = [];
  /** Both hold indexes of mailings. */
  readonly #lastWith = new Map<Text, number>();
  readonly #lastTo = new Map<Id, number>();

  constructor(post: (mailings: Mailing<Text, Id>[]) => void) {
    this.#post = post;
  }

  add(id: Id, text: Text): void {
    if (this.#mailings.length === 0) queueMicrotask(() => this.flush());
    let index = this.#lastWith.get(text) ?? -1;
    // Each guest's texts keep their order.
    if (index <= (this.#lastTo.get(id) ?? -1)) index = this.#mailings.push({ text, to: [] }) - 1;
    this.#mailings[index]!.to.push(id);
    this.#lastWith.set(text, index);
    this.#lastTo.set(id, index);
  }

  flush(): void {
    const mailings = this.#mailings;
    if (mailings.length === 0) return;
    this.#mailings = [];
    this.#lastWith.clear();
    this.#lastTo.clear();
    this.#post(mailings);
  }
}
