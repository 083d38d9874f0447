// The rules name a fault by its path in a file. A maker knows it by a field's label, a unit's name or a place.
import type { BadInput, Path } from '../../../../../core/bad-input.ts';
import { counted } from '../../../../../core/words.ts';
import { sentence } from '../../../../../ui/words.ts';
import { LIMITS, type Scenario } from '../../../rules/scenario.ts';
import { limitOf } from '../../../rules/stacking.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { unitName } from '../../words.ts';
import { contradictionWords } from './contradictions.ts';
import { valueAt } from './edits.ts';

/** What the maker changed, in the maker's words. */
export type Field = { readonly path: Path; readonly label: string };

/** `next` is what was refused. Only the part at fault may be other than a scenario's. */
export function refusalOf(next: Scenario, { path, message }: BadInput, field: Field | undefined): string {
  const complaint = message.replace(/^"[^"]*" /, '');
  const label = field && isWithin(path, field.path) ? field.label : undefined;
  const [value, most] = [valueAt(next, path), /\(at most (\d+)\)/.exec(complaint)?.[1]];
  const [part, index] = path;

  if (part === 'dates' && most)
    return `The date of turn ${Number(index) + 1} can have at most ${most} letters.`;
  if (typeof value === 'string' && most) return `${label ?? 'That'} can have at most ${most} letters.`;
  if (value === '' && path.at(-1) === 'name') return 'It needs a name.';
  return (
    wordsFor(next, path, complaint) ??
    (label ? sentence(`${label} ${complaint}`) : sentence(`That cannot be done: it ${complaint}`))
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

function wordsFor(next: Scenario, path: Path, complaint: string): string | undefined {
  const [part, index, detail] = path;
  if (part === 'dates') return `There can be at most ${LIMITS.turns} dates.`;
  if (part === 'turns' && complaint.startsWith('can be'))
    return `With so large an army the game can last ${/\d+/.exec(complaint)![0]} turns at most. Use fewer turns, or fewer or slower units.`;
  if (part === 'units')
    return index === undefined ? ofArmy(complaint) : ofUnit(next, Number(index), String(detail), complaint);
  if (part === 'objectives') {
    if (index === undefined) return `A scenario can have at most ${LIMITS.objectives} objectives.`;
    if (detail !== 'hex') return undefined;
    const place = placeWords(next, next.objectives[Number(index)]!.hex);
    return complaint.startsWith('repeats')
      ? `There is already an objective at ${place}.`
      : `No unit could stand on an objective at ${place}.`;
  }
  if (part !== 'rules') return undefined;
  const isTable = index === 'combat' && (detail === 'columns' || detail === 'results');
  return contradictionWords(next, path, complaint) ?? (isTable ? ofCombat(next, path, complaint) : undefined);
}

function ofArmy(complaint: string): string {
  if (complaint.startsWith('has none'))
    return 'Each side needs at least one unit. Place another before you take its last away.';
  if (complaint.startsWith('could together'))
    return 'Together the units could march too far in one turn. Use fewer or slower ones, or make the cheapest ground cost more.';
  if (complaint.startsWith('have moves'))
    return 'In fog, the units could scout too much in one turn. Use fewer, slower or shorter-sighted ones.';
  return `A scenario can have at most ${LIMITS.units} units.`;
}

function ofUnit(next: Scenario, index: number, detail: string, complaint: string): string | undefined {
  const unit = next.units[index]!;
  const [name, kind] = [unitName(next, unit), next.rules.kinds.find(({ id }) => id === unit.kind)!];
  if (detail === 'id') return 'No number is left for another unit.';
  if (complaint.startsWith('should be')) return undefined;
  if (detail === 'turn')
    return `${name} would arrive in turn ${unit.turn}, but the game would end with turn ${next.turns}.`;
  if (detail === 'steps')
    return `${name} would start with ${counted(unit.steps!, 'step')}, but ${kind.name} would have only ${kind.steps}.`;
  if (detail !== 'hex') return undefined;
  const place = lookupOf(next.map).placeName(unit.hex);
  if (complaint.endsWith('no more room'))
    return `The stack at ${place} would be more than the ${limitOf(next.rules)} that a hex holds. Move a unit, or have it arrive in a later turn.`;
  return complaint.endsWith('already stands')
    ? `Only one ${next.rules.stacking ? 'side' : 'unit'} can start at ${place}. Move one, or have it arrive in a later turn.`
    : `${kind.name} could not stand at ${placeWords(next, unit.hex)}: that ground would be barred to it.`;
}

function ofCombat({ rules: { combat } }: Scenario, [, , list, place]: Path, complaint: string): string {
  const most = /\d+$/.exec(complaint)?.[0];
  if (place === undefined)
    return list === 'columns'
      ? `The table can have at most ${most} columns.`
      : `The die can have at most ${most} faces.`;
  const column = Number(place);
  const isOdds = (combat.by ?? 'ratio') === 'ratio';
  if (complaint.startsWith('should be better'))
    return `The ${isOdds ? 'odds' : 'columns'} must rise from left to right, and ${combat.columns[column]} is no better than ${combat.columns[column - 1]}.`;
  return isOdds
    ? 'Write odds as two numbers from 1 to 99, such as 3:1.'
    : 'Write a column as a whole number, such as 2.';
}

/** `0702 (sea)`. */
function placeWords({ map }: Scenario, hex: string): string {
  const lookup = lookupOf(map);
  return `${lookup.placeName(hex)} (${lookup.groundName(hex).toLowerCase()})`;
}
