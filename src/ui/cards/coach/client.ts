import type { Answers, Question } from '../../../kits/cards/coach.ts';
import type { Input, Step } from '../../../kits/cards/moves.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import type { Port } from '../../contract.ts';

type Help = NonNullable<Port['help']>;

/** Puts questions to the coach in its worker, and remembers what is left of the last winning line. */
export class CoachClient {
  readonly #help: Help;
  #plan: readonly Input[] = [];

  constructor(help: Help) {
    this.#help = help;
  }

  ask<Ask extends Question['ask']>(
    question: Question & { ask: Ask },
    cancelled: AbortSignal,
  ): Promise<Answers[Ask]> {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the answers come from the kit's own coach.
    return this.#help.ask(question, cancelled) as Promise<Answers[Ask]>;
  }

  verdict(cancelled: AbortSignal): Promise<Answers['verdict']> {
    return this.ask({ ask: 'verdict', plan: this.#plan }, cancelled);
  }

  async line(cancelled: AbortSignal): Promise<Answers['line']> {
    const line = await this.ask({ ask: 'line', plan: this.#plan }, cancelled);
    this.#plan = line.inputs;
    return line;
  }

  /** Crosses off the planned move if the scene's input made it. The coach checks the rest before it is used. */
  noteMove({ steps: [step] }: Scene): void {
    const made = this.#plan.findIndex((input) => step && isMadeBy(input, step));
    this.#plan = this.#plan.filter((_, index) => index !== made);
  }

  rewind(inputs: number): void {
    if (inputs > 0) this.#help.rewind(inputs);
  }
}

function isMadeBy(input: Input, step: Step): boolean {
  if (input.kind !== 'move' || step.kind !== 'move') return input.kind === 'draw' && step.kind === 'draw';
  return input.card === step.card && (input.to === step.to || step.partner !== undefined);
}
