import * as z from 'zod/mini';
import { BadInput, messageOf } from '../../core/bad-input.ts';
import type { Game, Recording } from '../../core/contract.ts';
import { parser } from '../../core/parser.ts';
import { retrace, type Retraced } from '../../core/replay.ts';
import { type Input, parseInput, type Step } from './moves.ts';
import type { Patience, Terms } from './patience.ts';
import type { Position } from './position.ts';
import { follow, type Notation, type Solver, type Verdict } from './solving.ts';

/**
 * `plan` is what is left of the last line given. Keeping to it while it still wins is what stops hints from going
 * round in circles.
 */
export type Question =
  | { readonly ask: 'verdict' | 'line'; readonly plan?: readonly Input[] }
  | { readonly ask: 'review' | 'texts' }
  | { readonly ask: 'read'; readonly text: string };

export type Answers = {
  readonly verdict: Verdict['kind'];
  /** With `solved`, the inputs that win from here. */
  readonly line: { readonly verdict: Verdict['kind']; readonly inputs: readonly Input[] };
  readonly review: Review;
  /** The deal, the moves made, and those with the rest of a solution if one is known. */
  readonly texts: { readonly board: string; readonly played: string; readonly solution: string | null };
  /** `back` is how many inputs to take back first: a solution usually starts from the deal. */
  readonly read: { readonly back: number; readonly inputs: readonly Input[] } | { readonly fault: string };
};

export type Review =
  | { readonly kind: 'winnable' }
  | { readonly kind: 'never-winnable'; readonly certain: boolean }
  | {
      readonly kind: 'went-wrong';
      /** Whether the next position was proved lost, or only could not be solved. */
      readonly certain: boolean;
      /** How many inputs lead to the last winnable position. */
      readonly inputs: number;
      /** The move made there, and its number. */
      readonly step: Step;
      readonly number: number;
    };

export type Coaching<Setup, T extends Terms> = {
  readonly patience: Patience<Setup, T>;
  readonly solver: Solver<T>;
  readonly notation: Notation<T>;
};

const parseQuestion = parser(
  z.union([
    z.object({ ask: z.enum(['verdict', 'line']), plan: z.optional(z.array(z.unknown())) }),
    z.object({ ask: z.enum(['review', 'texts']) }),
    z.object({ ask: z.literal('read'), text: z.string() }),
  ]),
);

/** Answers a `Question` about where a recording stands. A resignation at its end is ignored. */
export function coach<Setup, T extends Terms>(
  game: Game,
  coaching: Coaching<Setup, T>,
  recording: Recording,
  raw: unknown,
): Answers[keyof Answers] {
  const question = parseQuestion(raw);
  const lesson = new Lesson(coaching, retrace(game, recording));
  if (question.ask === 'read') return lesson.read(question.text);
  if (question.ask === 'review') return lesson.review();
  if (question.ask === 'texts') return lesson.texts();
  const plan = ('plan' in question ? (question.plan ?? []) : []).map(parseInput);
  return question.ask === 'line' ? lesson.line(plan) : lesson.verdict(plan);
}

class Lesson<Setup, T extends Terms> {
  readonly #coaching: Coaching<Setup, T>;
  readonly #past: Retraced<Setup, Input, Position<T>>;
  readonly #inputs: readonly Input[];
  readonly #deal: Position<T>;
  readonly #now: Position<T>;

  constructor(coaching: Coaching<Setup, T>, past: Retraced<Setup, Input, Position<T>>) {
    this.#coaching = coaching;
    this.#past = past;
    this.#inputs = past.inputs.filter(({ kind }) => kind !== 'resign');
    this.#deal = this.#after(0);
    this.#now = this.#after(this.#inputs.length);
  }

  verdict(plan: readonly Input[]): Answers['verdict'] {
    return follow(this.#now, plan) ? 'solved' : this.#coaching.solver.decide(this.#now).kind;
  }

  line(plan: readonly Input[]): Answers['line'] {
    const planned = follow(this.#now, plan);
    if (planned) return { verdict: 'solved', inputs: planned };
    const verdict = this.#coaching.solver.solveShort(this.#now);
    if (verdict.kind !== 'solved') return { verdict: verdict.kind, inputs: [] };
    const inputs = follow(this.#now, verdict.moves);
    if (!inputs) throw new Error('the solver gave a solution that the rules do not allow');
    return { verdict: 'solved', inputs };
  }

  /** Whatever comes before a winnable position is winnable too, so halving finds the last one. */
  review(): Review {
    const verdictAfter = (inputs: number): Verdict['kind'] =>
      this.#coaching.solver.decide(this.#after(inputs)).kind;
    let lost = { inputs: this.#inputs.length, verdict: verdictAfter(this.#inputs.length) };
    if (lost.verdict === 'solved') return { kind: 'winnable' };
    let winnable = -1;
    while (lost.inputs - winnable > 1) {
      const inputs = (winnable + lost.inputs) >> 1;
      const verdict = verdictAfter(inputs);
      if (verdict === 'solved') winnable = inputs;
      else lost = { inputs, verdict };
    }
    const certain = lost.verdict === 'impossible';
    if (winnable < 0) return { kind: 'never-winnable', certain };
    const step = this.#after(lost.inputs).steps[0]!;
    return { kind: 'went-wrong', certain, inputs: winnable, step, number: this.#after(winnable).moves + 1 };
  }

  texts(): Answers['texts'] {
    const { notation } = this.#coaching;
    const { verdict, inputs } = this.line([]);
    return {
      board: notation.writeBoard(this.#deal),
      played: notation.writeMoves(this.#deal, this.#inputs),
      solution: verdict === 'solved' ? notation.writeMoves(this.#deal, [...this.#inputs, ...inputs]) : null,
    };
  }

  /** Moves that do not fit the deal may carry on from here instead. If neither, the deal's fault is the one told. */
  read(text: string): Answers['read'] {
    let fault: string | undefined;
    for (const from of [this.#deal, this.#now]) {
      try {
        return {
          back: this.#now.inputs - from.inputs,
          inputs: this.#coaching.notation.readMoves(from, text),
        };
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        fault ??= messageOf(error);
      }
    }
    return { fault: fault! };
  }

  #after(inputs: number): Position<T> {
    return this.#past.stateAfter(inputs).copy();
  }
}
