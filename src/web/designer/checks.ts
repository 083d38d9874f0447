import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { messageOf } from '../../core/bad-input.ts';
import { digest } from '../../core/digest.ts';
import type { Json } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import type { Cleanup } from '../../ui/contract.ts';
import type { Draft, Finding } from '../../ui/designer.ts';
import { sentence } from '../../ui/words.ts';
import type { Workers } from '../base/work/workers.ts';
import type { EditedLevel } from './edited-level.ts';

/** The play-tester waits for a lull in the editing. */
const LULL_MS = 700;

/** A null record is the same as none, since the first edit drops it. */
export function digestToTest(draft: Draft, trimmings: readonly string[] = []): string {
  const keys = Object.keys(draft).filter(
    (key) => draft[key] !== null && key !== 'name' && !trimmings.includes(key),
  );
  return digest(keys.toSorted().map((key) => [key, draft[key]]));
}

/** The live problem list: what the designer sees at once, then what the play-tester finds. */
export class Checks {
  readonly findings: ReadonlySignal<readonly Finding[]>;
  readonly testing = signal(false);
  readonly #edited: EditedLevel;
  readonly #workers: Workers;
  readonly #hasFault: ReadonlySignal<boolean>;
  readonly #tested = signal<{ readonly findings: readonly Finding[]; readonly report?: Json }>({
    findings: [],
  });
  readonly report = computed(() => this.#tested.value.report);
  #test = new AbortController();

  constructor(edited: EditedLevel, workers: Workers) {
    this.#edited = edited;
    this.#workers = workers;
    const problems = computed(() => edited.designer.problems(edited.history.draft.value));
    this.#hasFault = computed(() => problems.value.some(({ tone }) => tone === 'fault'));
    this.findings = computed(() => [...problems.value, ...this.#tested.value.findings]);
  }

  /** Tests the level after each change to it, other than to its name and its trimmings. */
  follow(): Cleanup {
    const { history, designer } = this.#edited;
    // Even a trimming may be at fault, and mending it must start the test.
    const board = computed(() =>
      this.#hasFault.value ? '' : digestToTest(history.draft.value, designer.trimmings),
    );
    const stop = board.subscribe(() => this.#retest());
    return () => {
      stop();
      this.cancel();
    };
  }

  cancel(): void {
    this.#test.abort();
    this.testing.value = false;
  }

  #retest(): void {
    const { game, designer, history, level } = this.#edited;
    const draft = history.draft.peek();
    this.cancel();
    this.#tested.value = { findings: [] };
    if (!game.playtester || this.#hasFault.peek()) return;

    const { signal: cancelled } = (this.#test = new AbortController());
    const ask = (earlier?: Json): Promise<Json | undefined> =>
      this.#workers.run((jobs) => jobs.playtest(game.id, level.peek(), earlier), cancelled);
    const test = async (): Promise<void> => {
      try {
        let report = await ask();
        while (report !== undefined && !cancelled.aborted) {
          this.#tested.value = { report, findings: designer.findings(draft, report) };
          report = game.playtester?.refine ? await ask(report) : undefined;
        }
      } catch (error) {
        const text = sentence(t('The play-test failed: {error}', { error: messageOf(error) }));
        if (!cancelled.aborted) this.#tested.value = { findings: [{ tone: 'warning', text }] };
      }
      if (!cancelled.aborted) this.testing.value = false;
    };
    this.testing.value = true;
    setTimeout(() => void test(), LULL_MS);
  }
}
