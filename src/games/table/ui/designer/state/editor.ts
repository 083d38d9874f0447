import { computed, type Signal, signal } from '@preact/signals';
import { BadInput } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';
import { sentences } from '../../../../../core/words.ts';
import type { Draft, Workbench } from '../../../../../ui/designer.ts';
import { parseTable } from '../../../rules/parse/index.ts';
import type { Board, Table } from '../../../rules/table.ts';
import { Counters } from '../../board/counters.ts';
import { Images } from '../../board/images.ts';
import { withNewBoard } from './board-edits.ts';
import { patchBetween, tableOf } from './draft.ts';
import { type Item, type ListName, type Patch, patched, pieceCount, withItem, without } from './edits.ts';
import { faultWords } from './findings.ts';

export type Tab = 'boards' | 'counters' | 'setup' | 'chance' | 'charts' | 'sides';
export type Chosen = { readonly list: ListName; readonly id: string };

/** The table on the bench, and what the maker has open. It commits only what the rules accept, and says why not. */
export class Editor {
  readonly bench: Workbench;
  readonly images: Images;
  readonly counters: Counters;
  readonly draft: Signal<Draft>;
  readonly table = computed(() => tableOf(this.draft.value, 'Untitled'));
  readonly tab = signal<Tab>('boards');
  /** Pictures or a spreadsheet that were dropped on the page, for the open tab to take. */
  readonly dropped = signal<readonly File[]>([]);
  readonly #chosen = signal<Partial<Record<Tab, Chosen>>>({});

  #cameFromMap: boolean;

  constructor(bench: Workbench, draft: Draft) {
    this.bench = bench;
    this.#cameFromMap = bench.cameFromMap;
    this.images = new Images(bench.pictures);
    this.counters = new Counters(this.images);
    this.draft = signal(draft);
  }

  /** True once, if the maker has come from a map to make a board of it. */
  takeMap(): boolean {
    const came = this.#cameFromMap;
    this.#cameFromMap = false;
    return came;
  }

  /** What the open tab has chosen of a list, unless that has gone. */
  chosen<List extends ListName>(list: List): Item<List> | undefined {
    const chosen = this.#chosen.value[this.tab.value];
    const items: readonly Item<List>[] = this.table.value[list];
    return chosen?.list === list ? items.find(({ id }) => id === chosen.id) : undefined;
  }

  choose(chosen: Chosen | undefined): void {
    this.#chosen.value = { ...this.#chosen.peek(), [this.tab.peek()]: chosen };
  }

  /** Throws `BadInput`, with a sentence. Changes of one `run` that follow each other are one step to undo. */
  commit(next: Table, run?: string): void {
    try {
      this.bench.commit(patchBetween(this.table.peek(), parseTable(next)), run);
    } catch (error) {
      throw error instanceof BadInput ? new BadInput(faultWords(next, error)) : error;
    }
  }

  /** Returns whether it was accepted, and tells the maker if not. */
  change(next: Table, run?: string): boolean {
    try {
      this.commit(next, run);
      return true;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.bench.notify(error.message);
      return false;
    }
  }

  /** For a change to something else that may cost the set-ups some pieces. */
  changeAndCount(next: Table, done?: string): boolean {
    const lost = pieceCount(this.table.peek()) - pieceCount(next);
    if (!this.change(next)) return false;
    const words = sentences(
      done,
      lost > 0 && t('{lost, plural, one {# piece} other {# pieces}} left the set-ups.', { lost }),
    );
    if (words) this.bench.notify(sentences(words, t('Undo takes that back.')));
    return true;
  }

  /** Typing in one field is one step to undo. */
  edit<List extends ListName, T extends Item<List>>(list: List, item: T, patch: NoInfer<Patch<T>>): boolean {
    const isTyped = Object.values(patch).every((value) => typeof value === 'string');
    const run = isTyped ? `${list} ${item.id} ${Object.keys(patch).join()}` : undefined;
    return this.change(withItem(this.table.peek(), list, patched(item, patch)), run);
  }

  add<List extends ListName>(list: List, item: Item<List>): void {
    if (!this.change(withItem(this.table.peek(), list, item))) return;
    this.choose({ list, id: item.id });
    this.bench.announce(t('Added {name}', { name: item.name }));
  }

  addBoard(board: Board): boolean {
    const isAdded = this.change(withNewBoard(this.table.peek(), board));
    if (isAdded) this.choose({ list: 'boards', id: board.id });
    return isAdded;
  }

  remove(list: ListName, { id, name }: { readonly id: string; readonly name: string }): void {
    this.changeAndCount(without(this.table.peek(), list, [id]), t('Deleted “{name}”.', { name }));
  }
}
