// The rules name a fault by its path in a file. A maker knows it by a field's label, a unit's name or a place.
import type { BadInput, Path } from '../../../../../core/bad-input.ts';
import { type Phrase, translated, t, worded } from '../../../../../core/language.ts';
import { sentence } from '../../../../../ui/words.ts';
import { LIMITS, type Scenario } from '../../../rules/scenario.ts';
import { limitOf } from '../../../rules/board/stacking.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { unitName } from '../../words.ts';
import type { Misfit } from '../../../rules/reading/parse.ts';
import { type Complaint, contradictionWords } from './contradictions.ts';
import { valueAt } from './edits.ts';

/** What the maker changed, in the maker's words. */
export type Field = { readonly path: Path; readonly label: string };

/** `next` is what was refused. Only the part at fault may be other than a scenario's. */
export function refusalOf(next: Scenario, error: BadInput | Misfit, field: Field | undefined): string {
  const [{ path }, said] = [error, error.phrase ?? { code: error.message }];
  const complaint = { problem: 'problem' in error ? error.problem : undefined, figures: figuresOf(said) };
  const calling = (name: string): string => worded({ ...said, values: { ...said.values, field: name } });
  const label = field && isWithin(path, field.path) ? field.label : undefined;
  const [value, most] = [valueAt(next, path), error.phrase?.values?.most];
  const [part, index] = path;

  if (part === 'dates' && most)
    return t('The date of turn {index} can have at most {most} letters.', { index: Number(index) + 1, most });
  if (typeof value === 'string' && most)
    return t('{field} can have at most {most} letters.', { field: label ?? t('That'), most });
  if (value === '' && path.at(-1) === 'name') return t('It needs a name.');
  return (
    wordsFor(next, path, complaint) ??
    sentence(label ? calling(label) : t('That cannot be done: {fault}', { fault: calling(t('it')) }))
  );
}

/** The field itself, or one of the numbers that it lists. */
function isWithin(path: Path, field: Path): boolean {
  return (
    path.join() === field.join() ||
    (typeof path.at(-1) === 'number' && path.slice(0, -1).join() === field.join())
  );
}

/** Whether a fault is in the field that was changed, or beside it in one list, such as the next column. */
export function isAtHand(path: Path, field: Path): boolean {
  return isWithin(path, field) || (typeof field.at(-1) === 'number' && isWithin(path, field.slice(0, -1)));
}

function wordsFor(next: Scenario, path: Path, complaint: Complaint): string | undefined {
  const [part, index, detail] = path;
  if (part === 'dates') return t('There can be at most {turns} dates.', { turns: LIMITS.turns });
  if (part === 'turns' && complaint.problem)
    return t(
      'With so large an army the game can last {most} turns at most. Use fewer turns, or fewer or slower units.',
      { most: complaint.figures.most },
    );
  if (part === 'units')
    return index === undefined ? ofArmy(complaint) : ofUnit(next, Number(index), String(detail), complaint);
  if (part === 'objectives') {
    if (index === undefined)
      return t('A scenario can have at most {objectives} objectives.', { objectives: LIMITS.objectives });
    if (detail !== 'hex') return undefined;
    const place = placeWords(next, next.objectives[Number(index)]!.hex);
    return complaint.problem?.why !== 'barred'
      ? t('There is already an objective at {place}.', { place })
      : t('No unit could stand on an objective at {place}.', { place });
  }
  if (part !== 'rules') return undefined;
  const isTable = index === 'combat' && (detail === 'columns' || detail === 'results');
  return contradictionWords(next, path, complaint) ?? (isTable ? ofCombat(next, path, complaint) : undefined);
}

function ofArmy({ problem }: Complaint): string {
  if (problem?.why === 'no-units')
    return t('Each side needs at least one unit. Place another before you take its last away.');
  if (problem?.why === 'marching')
    return t(
      'Together the units could march too far in one turn. Use fewer or slower ones, or make the cheapest ground cost more.',
    );
  if (problem?.why === 'scouting')
    return t(
      'In fog, the units could scout too much in one turn. Use fewer, slower or shorter-sighted ones.',
    );
  return t('A scenario can have at most {units} units.', { units: LIMITS.units });
}

function ofUnit(next: Scenario, index: number, detail: string, { problem }: Complaint): string | undefined {
  const unit = next.units[index]!;
  const [name, kind] = [unitName(next, unit), next.rules.kinds.find(({ id }) => id === unit.kind)!];
  if (detail === 'id') return t('No number is left for another unit.');
  if (!problem) return undefined;
  if (detail === 'turn')
    return t('{name} would arrive in turn {turn}, but the game would end with turn {turns}.', {
      name,
      turn: unit.turn,
      turns: next.turns,
    });
  if (detail === 'steps')
    return t(
      '{name} would start with {steps, plural, one {# step} other {# steps}}, but {kind} would have only {most}.',
      { name, steps: unit.steps!, kind: translated(kind.name), most: kind.steps },
    );
  if (detail !== 'hex') return undefined;
  const place = lookupOf(next.map).placeName(unit.hex);
  if (problem.why === 'no-room')
    return t(
      'The stack at {place} would be more than the {limit} that a hex holds. Move a unit, or have it arrive in a later turn.',
      { place, limit: limitOf(next.rules) },
    );
  if (problem.why !== 'taken')
    return t('{kind} could not stand at {place}: that ground would be barred to it.', {
      kind: translated(kind.name),
      place: placeWords(next, unit.hex),
    });
  return next.rules.stacking
    ? t('Only one side can start at {place}. Move one, or have it arrive in a later turn.', { place })
    : t('Only one unit can start at {place}. Move one, or have it arrive in a later turn.', { place });
}

function ofCombat({ rules: { combat } }: Scenario, [, , list, place]: Path, complaint: Complaint): string {
  const { most } = complaint.figures;
  if (place === undefined)
    return list === 'columns'
      ? t('The table can have at most {most} columns.', { most })
      : t('The die can have at most {most} faces.', { most });
  const column = Number(place);
  const isOdds = (combat.by ?? 'ratio') === 'ratio';
  if (complaint.problem?.why === 'not-rising')
    return t('The columns must rise from left to right, and {column} is no better than {before}.', {
      column: combat.columns[column],
      before: combat.columns[column - 1],
    });
  return isOdds
    ? t('Write odds as two numbers from 1 to 99, such as 3:1.')
    : t('Write a column as a whole number, such as 2.');
}

/** `0702 (sea)`. */
function placeWords({ map }: Scenario, hex: string): string {
  const lookup = lookupOf(map);
  return `${lookup.placeName(hex)} (${lookup.groundName(hex)})`;
}

/** The values of a message, and of those inside it. */
function figuresOf({ values = {} }: Phrase): NonNullable<Phrase['values']> {
  const inner = Object.values(values).flatMap((value) =>
    typeof value === 'object' ? Object.entries(figuresOf(value)) : [],
  );
  return { ...Object.fromEntries(inner), ...values };
}
