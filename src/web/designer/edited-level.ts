import { computed, signal } from '@preact/signals';
import type { Game } from '../../core/contract.ts';
import { LONGEST_NAME } from '../../core/design.ts';
import { type Json, sameJson } from '../../core/json.ts';
import { isVisible } from '../../core/words.ts';
import { UNTITLED } from '../../ui/designed/words.ts';
import type { Designer, Workshop } from '../../ui/designer.ts';
import { newId } from '../base/random.ts';
import { type Listed, listLevels, retireLevel } from '../play/levels/listing.ts';
import type { LevelStore } from '../base/storage/level-store.ts';
import { quietly } from '../base/storage/local-storage.ts';
import { History } from './history.ts';

/** The level that is open in a designer: its history, its autosaved draft, and its place among the saved levels. */
export class EditedLevel {
  readonly game: Game;
  readonly designer: Designer;
  readonly workshop: Workshop;
  readonly history = new History();
  /** The id that the level can be opened by again: its draft's or, while it is just as saved, the saved level's. */
  readonly keptAs = signal('');
  /** Grows on each reset, save and load. */
  readonly clearings = signal(0);
  readonly typedName = computed(() => {
    const { name } = this.history.draft.value;
    return typeof name === 'string' ? name : '';
  });
  /** Always legal, whatever is in the name field. */
  readonly level = computed(() => {
    const name = Array.from(this.typedName.value.trim()).slice(0, LONGEST_NAME).join('').trim();
    return this.designer.build(this.history.draft.value, isVisible(name) ? name : UNTITLED);
  });
  /** The table of the level that this one was remixed from. */
  remixOf: string | undefined;
  readonly #store: LevelStore;
  #draftId = newId();
  /** The player's level that this was last a copy of. */
  #savedId: string | undefined;
  /** The draft as this tab last read or wrote it. */
  #stored: Json | undefined;
  /** An emptied board owes nobody credit, unless undo brings it back. */
  #emptied: { level: Json; remixOf: string | undefined } | undefined;

  constructor(game: Game, workshop: Workshop, designer: Designer, store: LevelStore) {
    this.game = game;
    this.workshop = workshop;
    this.designer = designer;
    this.#store = store;
  }

  /** Goes on with a draft or a saved level, or else the latest of them, or else starts a blank level. */
  resume(id: string | undefined): void {
    const stored = this.#store.list(this.game.id).find((one) => one.id === (id ?? one.id));
    const level = stored && quietly(() => this.game.parseLevel(stored.level));
    if (!stored || !level) return this.#put(this.designer.blanks[0].level, newId());
    this.#put(level, stored.draft ? stored.id : newId());
    this.remixOf = stored.remixOf;
  }

  /** Opens another level. What was there stays in the list as a draft, unless it is a mere copy. */
  load(level: Json, draftId = newId(), remixOf?: string): void {
    const old = this.#draftId;
    const isListed = listLevels(this.game, this.#store).some(({ id }) => id === old);
    const isBlank = this.#isBlank(this.#stored);
    if (old !== draftId && this.#isMine() && (isBlank || !isListed)) void this.#store.remove(old);
    this.#put(level, draftId);
    this.remixOf ??= remixOf;
    this.autosave();
  }

  /** A level that is just as saved needs no draft. If another tab has edited this draft meanwhile, each keeps its own. */
  autosave(): void {
    const level = this.level.peek();
    if (this.#emptied && sameJson(level, this.#emptied.level)) this.remixOf ??= this.#emptied.remixOf;
    const [stored, saved] = [this.#store.get(this.#draftId), this.#store.get(this.#savedId ?? '')];
    // While storage fails, the draft may be all that it holds.
    if (saved && sameJson(saved.level, level) && !this.#store.trouble.peek()) {
      if (stored && this.#isMine()) void this.#store.remove(stored.id);
      this.keptAs.value = saved.id;
      return;
    }
    if (stored ? !sameJson(level, this.#stored) : !this.#needsNoDraft(level)) {
      if (!this.#isMine()) this.#draftId = newId();
      this.#stored = level;
      void this.#keep(this.#draftId, true);
    }
    this.keptAs.value = this.#draftId;
  }

  /** Starts a blank level if the player has deleted the very one that is open. */
  forget(level: Json): void {
    if (sameJson(level, this.level.peek())) this.#put(this.designer.blanks[0].level, newId());
  }

  /** Undo does not outlive the page, so what was on the board stays behind as a draft. */
  reset(): void {
    this.#draftId = newId();
    this.#emptied = { level: this.level.peek(), remixOf: this.remixOf };
    this.remixOf = undefined;
    this.history.commit(this.designer.reset?.(this.history.draft.peek()) ?? {});
    this.clearings.value++;
  }

  /** Whether it is still as a new level begins. */
  get untouched(): boolean {
    return this.#isBlank(this.level.peek());
  }

  /** Whether there is work here that is in no list of levels to play. */
  get unsaved(): boolean {
    const isKept = ({ kind, level }: Listed): boolean =>
      kind !== 'draft' && sameJson(level, this.level.peek());
    return !this.untouched && !listLevels(this.game, this.#store).some(isKept);
  }

  /** Why the level cannot be tried out, or saved for anyone to play, if it cannot. */
  obstacleTo(act: 'start' | 'keep'): string | undefined {
    const problems = this.designer.problems(this.history.draft.peek());
    return problems.find(({ tone, blocks }) => blocks || (act === 'keep' && tone === 'fault'))?.text;
  }

  get nameLength(): { least: number; most: number } {
    return this.designer.nameLength ?? { least: 1, most: LONGEST_NAME };
  }

  isName(typed: string): boolean {
    const { length } = Array.from(typed.trim());
    return isVisible(typed) && length >= this.nameLength.least && length <= this.nameLength.most;
  }

  /** Adds levels to the player's own, but none twice. Resolves to how many were new. */
  async addToOwn(levels: readonly Json[]): Promise<number> {
    const kept = listLevels(this.game, this.#store).filter(({ kind }) => kind !== 'draft');
    const known = new Set(kept.map(({ level }) => JSON.stringify(level)));
    const added = levels.filter((level) => !known.has(JSON.stringify(level)));
    const now = Date.now();
    // The latest is listed first, so they are dated in reverse.
    await this.#store.merge(
      added.map((level, index) => ({
        id: newId(),
        game: this.game.id,
        draft: false,
        savedAt: now - index,
        level,
      })),
    );
    return added.length;
  }

  /** Whether saving would overwrite a different level of the player's. A built-in level is never overwritten. */
  get wouldReplace(): boolean {
    const namesake = this.#namesake();
    return namesake !== undefined && !sameJson(namesake.level, this.level.peek());
  }

  /** Resolves to whether it reached storage. */
  async save(): Promise<boolean> {
    const replaced = this.#namesake();
    const id = replaced?.id ?? newId();
    const isChanged = replaced && !sameJson(replaced.level, this.level.peek());
    this.clearings.value++;
    if (!(await this.#keep(id, false))) return false;
    this.#savedId = id;
    this.autosave();
    if (isChanged) await retireLevel(this.game, this.#store, replaced.level);
    return true;
  }

  #keep(id: string, draft: boolean): Promise<boolean> {
    const { game, level, remixOf } = this;
    return this.#store.put({
      id,
      game: game.id,
      draft,
      savedAt: Date.now(),
      level: level.peek(),
      ...(remixOf && { remixOf }),
    });
  }

  #namesake(): { id: string; level: Json } | undefined {
    const nameOf = (level: Json): string => this.workshop.nameOf(level).normalize();
    const name = nameOf(this.level.peek());
    return listLevels(this.game, this.#store).find(
      ({ kind, level }) => kind === 'own' && nameOf(level) === name,
    );
  }

  #isBlank(level: Json | undefined): boolean {
    return this.designer.blanks.some((blank) => sameJson(blank.level, level));
  }

  /** A reload must not lose the choice of one game among a gallery's many. */
  #needsNoDraft(level: Json): boolean {
    return this.workshop.gallery ? sameJson(this.designer.blanks[0].level, level) : this.#isBlank(level);
  }

  #isMine(): boolean {
    const stored = this.#store.get(this.#draftId);
    return !stored || sameJson(stored.level, this.#stored);
  }

  #put(level: Json, draftId: string): void {
    const name = this.workshop.nameOf(level);
    this.#draftId = draftId;
    this.#savedId = this.#store
      .list(this.game.id)
      .find((one) => !one.draft && sameJson(one.level, level))?.id;
    this.#stored = this.#store.get(draftId)?.level;
    this.remixOf = this.#store.get(draftId)?.remixOf;
    this.history.open({
      ...this.designer.open(level),
      name: name === UNTITLED || !isVisible(name) ? '' : name,
    });
    this.clearings.value++;
  }
}
