import { batch, computed, type Signal, signal } from '@preact/signals';
import { BadInput, type Path } from '../../../../../core/bad-input.ts';
import type { Seat } from '../../../../../core/contract.ts';
import { translated, t } from '../../../../../core/language.ts';
import { listed } from '../../../../../core/words.ts';
import type { Hex } from '../../../../../kits/hex/index.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import type { Draft, Finding, Workbench } from '../../../../../ui/designer.ts';
import { withStops } from '../../../rule-book/chapter.ts';
import type { Area } from '../../../rules/mechanics.ts';
import { limitOf, sizeOf } from '../../../rules/board/stacking.ts';
import { groundOf } from '../../../rules/board/ground.ts';
import { parseScenario } from '../../../rules/reading/parse.ts';
import type { Kind, Placement, Scenario } from '../../../rules/scenario.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { objectiveWords, unitName } from '../../words.ts';
import { patchBetween, scenarioOf } from './draft.ts';
import { newArea, painted, type Stroke, withArea } from './areas.ts';
import { withUnit } from './edits.ts';
import { withField } from './follow-ups.ts';
import { lossesBetween } from './mending.ts';
import { type DialogName, type Part, placeOf } from './places.ts';
import { type Field, isAtHand, refusalOf } from './refusals.ts';

/** A unit's tool is `unit ` and its kind's id. */
export type Tool = 'select' | 'objective' | 'area' | 'erase' | `unit ${string}`;

/** Why a change was refused. If the cause lies elsewhere, `lead` goes there. */
export type Fault = { readonly text: string; readonly lead?: { readonly name: string; readonly path: Path } };

const OBJECTIVE_POINTS = 2;

/** The scenario on the bench, and the tool in hand. It commits only what the rules accept, and says why not. */
export class Editor {
  readonly bench: Workbench;
  readonly draft: Signal<Draft>;
  readonly findings = signal<readonly Finding[]>([]);
  readonly scenario = computed(() => scenarioOf(this.draft.value, t('Untitled')));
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
  /** Which part of that dialog, if not the first. */
  readonly part = signal<Part | undefined>(undefined);
  /** The field that the maker is being led to. */
  readonly sought = signal<Path | undefined>(undefined);
  readonly fault = signal<Fault | undefined>(undefined);
  /** What else the last change in a dialog did. */
  readonly remark = signal<string | undefined>(undefined);
  /** The id of a unit that was picked out of its stack, and goes to the next hex that is pressed. */
  readonly carried = signal<number | undefined>(undefined);
  /** The id of the unit that was chosen in the selected hex. */
  readonly picked = signal<number | undefined>(undefined);
  readonly areaId = signal<string | undefined>(undefined);
  /** The one that is painted. With none, the first stroke makes one. */
  readonly area = computed((): Area => {
    const { areas = [] } = this.scenario.value.rules;
    return areas.find(({ id }) => id === this.areaId.value) ?? areas[0] ?? newArea(this.scenario.value);
  });
  /** While the pointer is down. */
  readonly stroke = signal<Stroke | undefined>(undefined);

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
  change(next: Scenario, field?: Field): boolean {
    try {
      this.bench.commit(patchBetween(this.scenario.peek(), parseScenario(next)));
      this.hush();
      return true;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const isElsewhere = !field || !isAtHand(error.path, field.path);
      this.refuse(refusalOf(next, error, field), isElsewhere ? this.#leadTo(next, error.path) : undefined);
      return false;
    }
  }

  /** For a change that may take rules with it, which the maker is then told of. */
  cut(next: Scenario, field?: Field): boolean {
    const lost = lossesBetween(this.scenario.peek(), next);
    if (!this.change(next, field)) return false;
    if (lost.length > 0) this.tell(t('That also took away {lost}. You can undo it.', { lost: listed(lost) }));
    return true;
  }

  set(path: Path, value: unknown, label: string): boolean {
    const next = withField(this.scenario.peek(), path, value);
    const mayCut = path[0] === 'turns' || path.at(-1) === 'hex';
    return mayCut ? this.cut(next, { path, label }) : this.change(next, { path, label });
  }

  refuse(text: string, lead?: Fault['lead']): void {
    this.hush();
    if (this.dialog.peek() || lead) this.fault.value = { text, ...(lead && { lead }) };
    else this.bench.notify(text);
  }

  tell(text: string): void {
    if (this.dialog.peek()) this.remark.value = text;
    else this.bench.notify(text);
  }

  hush(): void {
    this.fault.value = this.remark.value = undefined;
  }

  open(dialog: DialogName | undefined, part?: Part): void {
    batch(() => {
      this.hush();
      this.dialog.value = dialog;
      this.part.value = part;
    });
  }

  /** Opens the form that has a field, or the hex that has a unit. */
  goTo(path: Path): void {
    const place = placeOf(path);
    batch(() => {
      this.open(place?.dialog, place?.part);
      const unit = path[0] === 'units' ? this.scenario.peek().units[Number(path[1])] : undefined;
      if (unit) [this.selected.value, this.picked.value] = [unit.hex, unit.id];
      this.sought.value = path;
    });
  }

  take(tool: Tool, area = this.areaId.peek()): void {
    batch(() => {
      this.open(undefined);
      this.tool.value = tool;
      this.areaId.value = area;
      this.carried.value = undefined;
      if (tool === 'area') this.selected.value = undefined;
    });
  }

  carry(unit: Placement): void {
    this.hush();
    this.carried.value = unit.id;
  }

  paint(stroke: Stroke): void {
    const area = painted(this.area.peek(), stroke);
    if (this.cut(withArea(this.scenario.peek(), area)))
      this.bench.announce(
        t('{name}: {count, plural, one {# hex} other {# hexes}}', {
          name: translated(area.name),
          count: area.hexes.length,
        }),
      );
  }

  /** From the top: those that start there come first, and leaders after the others. */
  unitsAt(hex: HexId): Placement[] {
    const { units, rules } = this.scenario.value;
    const leads = ({ kind }: Placement): number =>
      Number(rules.kinds.some(({ id, leader }) => id === kind && leader));
    const here = units.filter((unit) => unit.hex === hex);
    return here.toSorted((a, b) => (a.turn ?? 1) - (b.turn ?? 1) || leads(a) - leads(b) || a.id - b.id);
  }

  /** The one that a drag or an eraser takes: the top one, unless another was chosen. */
  unitAt(hex: HexId): Placement | undefined {
    const here = this.unitsAt(hex);
    return here.find(({ id }) => id === this.picked.value && hex === this.selected.value) ?? here[0];
  }

  holdsSomething(hex: HexId): boolean {
    return this.unitsAt(hex).length > 0 || this.#objectiveAt(hex) >= 0;
  }

  /** Putting a thing where there is no room for it selects what is there. */
  use(hex: HexId): void {
    const [scenario, tool, { side, arrival }] = [this.scenario.peek(), this.tool.peek(), this.chosen];
    if (this.carried.peek() !== undefined) return this.#putDown(hex);
    if (tool === 'erase') return this.erase(hex);
    if (tool === 'area') return this.paint({ hexes: [hex], adds: !this.area.peek().hexes.includes(hex) });
    // The kind in hand may have been removed since.
    const kind = scenario.rules.kinds.find(({ id }) => tool === `unit ${id}`);
    if (tool === 'objective' && this.#objectiveAt(hex) < 0) {
      const objectives = [...scenario.objectives, { hex, points: OBJECTIVE_POINTS, owner: side }];
      if (this.change({ ...scenario, objectives })) this.selected.value = hex;
    } else if (kind && (arrival > 1 || this.#hasRoom(hex, side, kind))) {
      this.change(withUnit(scenario, { side, kind: kind.id, hex, ...(arrival > 1 && { turn: arrival }) }));
      this.selected.value = undefined;
    } else this.selected.value = this.holdsSomething(hex) ? hex : undefined;
    this.bench.announce(this.describe(hex));
  }

  /** The top unit, or else the objective. */
  erase(hex: HexId): void {
    const path = this.#topAt(hex);
    if (path && this.set(path, undefined, t('It')))
      this.bench.announce(t('Erased. {place}', { place: this.describe(hex) }));
  }

  move(from: HexId, to: HexId): void {
    const path = this.#topAt(from);
    if (!path || from === to || !this.set([...path, 'hex'], to, t('It'))) return;
    if (this.selected.peek() === from) this.selected.value = to;
    this.bench.announce(t('Moved to {place}', { place: this.describe(to) }));
  }

  describe(hex: HexId): string {
    const scenario = this.scenario.peek();
    const lookup = lookupOf(scenario.map);
    const units = this.unitsAt(hex).map((unit) => {
      const [name, side] = [unitName(scenario, unit), translated(scenario.sides[unit.side]!.name)];
      return unit.turn
        ? t('{name} of {side}, from turn {turn}', { name, side, turn: unit.turn })
        : t('{name} of {side}', { name, side });
    });
    return withStops([
      t('{name}: {what}', { name: lookup.placeName(hex), what: lookup.groundName(hex) }),
      ...units,
      objectiveWords(scenario, hex),
    ]);
  }

  #hasRoom(hex: HexId, side: Seat, kind: Kind): boolean {
    const scenario = this.scenario.peek();
    const there = this.unitsAt(hex).filter(({ turn = 1 }) => turn === 1);
    const load = there.reduce(
      (sum, unit) => sum + sizeOf({ kind: groundOf(scenario).kindOf(unit) }),
      sizeOf({ kind }),
    );
    return there.every((unit) => unit.side === side) && load <= limitOf(scenario.rules);
  }

  #putDown(hex: HexId): void {
    const index = this.scenario.peek().units.findIndex(({ id }) => id === this.carried.peek());
    if (index >= 0 && !this.set(['units', index, 'hex'], hex, t('It'))) return;
    this.carried.value = undefined;
    if (index < 0) return;
    if (!this.holdsSomething(this.selected.peek() ?? hex)) this.selected.value = hex;
    this.bench.announce(t('Moved to {place}', { place: this.describe(hex) }));
  }

  /** A unit that is at fault while the map is in view needs no leading to. */
  #leadTo(next: Scenario, path: Path): Fault['lead'] {
    const place = placeOf(path);
    if (place) return { name: place.name, path };
    const scenario = this.scenario.peek();
    const id = path[0] === 'units' && this.dialog.peek() ? next.units[Number(path[1])]?.id : undefined;
    const index = scenario.units.findIndex((unit) => unit.id === id);
    return index < 0
      ? undefined
      : { name: unitName(scenario, scenario.units[index]!), path: path.with(1, index) };
  }

  #objectiveAt(hex: HexId): number {
    return this.scenario.value.objectives.findIndex((objective) => objective.hex === hex);
  }

  #topAt(hex: HexId): Path | undefined {
    const unit = this.unitAt(hex);
    if (unit) return ['units', this.scenario.peek().units.indexOf(unit)];
    return this.#objectiveAt(hex) < 0 ? undefined : ['objectives', this.#objectiveAt(hex)];
  }
}
