import { computed, type Signal, signal } from '@preact/signals';
import { BadInput, type Path } from '../../../../../core/bad-input.ts';
import type { Seat } from '../../../../../core/contract.ts';
import type { Hex } from '../../../../../kits/hex/index.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import type { Draft, Finding, Workbench } from '../../../../../ui/designer.ts';
import { parseScenario } from '../../../rules/parse.ts';
import type { Placement, Scenario } from '../../../rules/scenario.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { objectiveWords, unitName } from '../../words.ts';
import { patchBetween, scenarioOf } from './draft.ts';
import { withUnit, withValue } from './edits.ts';
import { type Field, refusalOf } from './refusals.ts';

/** A unit's tool is `unit ` and its kind's id. */
export type Tool = 'select' | 'objective' | 'erase' | `unit ${string}`;
export type DialogName = 'map' | 'sides' | 'story' | 'tables';

const OBJECTIVE_POINTS = 2;

/** The scenario on the bench, and the tool in hand. It commits only what the rules accept, and says why not. */
export class Editor {
  readonly bench: Workbench;
  readonly draft: Signal<Draft>;
  readonly findings = signal<readonly Finding[]>([]);
  readonly scenario = computed(() => scenarioOf(this.draft.value, 'Untitled'));
  readonly map = computed(() => this.scenario.value.map);
  readonly tool = signal<Tool>('select');
  /** Whose the next unit or objective is, and in which turn that unit arrives. */
  readonly side = signal<Seat>(0);
  readonly arrival = signal(1);
  readonly selected = signal<HexId | undefined>(undefined);
  readonly pointer = signal<Hex | undefined>(undefined);
  /** The hex that a drag began in. */
  readonly lifted = signal<HexId | undefined>(undefined);
  readonly dialog = signal<DialogName | undefined>(undefined);
  /** Why the last change in a dialog was refused. */
  readonly fault = signal<string | undefined>(undefined);

  constructor(bench: Workbench, draft: Draft) {
    this.bench = bench;
    this.draft = signal(draft);
    if (bench.cameFromMap) this.dialog.value = 'map';
  }

  /** An undo may have taken away the side or the turn that was chosen. */
  get chosen(): { side: Seat; arrival: number } {
    const { sides, turns } = this.scenario.value;
    return {
      side: Math.min(this.side.value, sides.length - 1),
      arrival: Math.min(this.arrival.value, turns),
    };
  }

  /** Returns whether it was accepted. */
  change(next: unknown, field?: Field): boolean {
    try {
      this.bench.commit(patchBetween(this.scenario.peek(), parseScenario(next)));
      this.fault.value = undefined;
      return true;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it is a scenario with one change.
      const text = refusalOf(next as Scenario, error, field);
      if (this.dialog.peek()) this.fault.value = text;
      else this.bench.notify(text);
      return false;
    }
  }

  set(path: Path, value: unknown, label: string): boolean {
    return this.change(withValue(this.scenario.peek(), path, value), { path, label });
  }

  /** Those that start there come first. */
  unitsAt(hex: HexId): Placement[] {
    const here = this.scenario.value.units.filter((unit) => unit.hex === hex);
    return here.toSorted((a, b) => (a.turn ?? 1) - (b.turn ?? 1));
  }

  holdsSomething(hex: HexId): boolean {
    return this.unitsAt(hex).length > 0 || this.#objectiveAt(hex) >= 0;
  }

  /** Putting a thing where there is one already selects that one. */
  use(hex: HexId): void {
    const [scenario, tool, { side, arrival }] = [this.scenario.peek(), this.tool.peek(), this.chosen];
    if (tool === 'erase') return this.erase(hex);
    const isFree =
      tool === 'objective'
        ? this.#objectiveAt(hex) < 0
        : arrival > 1 || this.unitsAt(hex).every(({ turn = 1 }) => turn > 1);
    if (tool === 'select' || !isFree) this.selected.value = this.holdsSomething(hex) ? hex : undefined;
    else if (tool === 'objective') {
      const objectives = [...scenario.objectives, { hex, points: OBJECTIVE_POINTS, owner: side }];
      if (this.change({ ...scenario, objectives })) this.selected.value = hex;
    } else {
      this.change(
        withUnit(scenario, {
          side,
          kind: tool.slice('unit '.length),
          hex,
          ...(arrival > 1 && { turn: arrival }),
        }),
      );
      this.selected.value = undefined;
    }
    this.bench.announce(this.describe(hex));
  }

  /** The top unit, or else the objective. */
  erase(hex: HexId): void {
    const path = this.#topAt(hex);
    if (path && this.set(path, undefined, 'It')) this.bench.announce(`Erased. ${this.describe(hex)}`);
  }

  move(from: HexId, to: HexId): void {
    const path = this.#topAt(from);
    if (!path || !this.change(withValue(this.scenario.peek(), [...path, 'hex'], to))) return;
    if (this.selected.peek() === from) this.selected.value = to;
    this.bench.announce(`Moved to ${this.describe(to)}`);
  }

  describe(hex: HexId): string {
    const scenario = this.scenario.peek();
    const lookup = lookupOf(scenario.map);
    const units = this.unitsAt(hex).map(
      (unit) =>
        `${unitName(scenario, unit)} of ${scenario.sides[unit.side]!.name}${unit.turn ? `, from turn ${unit.turn}` : ''}`,
    );
    return [`${lookup.placeName(hex)}: ${lookup.groundName(hex)}`, ...units, objectiveWords(scenario, hex)]
      .filter(Boolean)
      .join('. ');
  }

  #objectiveAt(hex: HexId): number {
    return this.scenario.value.objectives.findIndex((objective) => objective.hex === hex);
  }

  #topAt(hex: HexId): Path | undefined {
    const [unit] = this.unitsAt(hex);
    if (unit) return ['units', this.scenario.peek().units.indexOf(unit)];
    return this.#objectiveAt(hex) < 0 ? undefined : ['objectives', this.#objectiveAt(hex)];
  }
}
