// Why classic rules do not fit together, in a maker's words.
import type { Path } from '../../../../../core/bad-input.ts';
import { translated, t } from '../../../../../core/language.ts';
import { sideName } from '../../../rule-book/chapter.ts';
import type { Problem } from '../../../rules/reading/contradictions.ts';
import type { Values } from '../../../../../core/language.ts';
import { hasPhase } from '../../../rules/phases.ts';
import { valueAt } from './edits.ts';
import { LIMITS, type Scenario } from '../../../rules/scenario.ts';
import { limitOf } from '../../../rules/board/stacking.ts';

/** `complaint` is the rules' own. Undefined if the field's label and that say it well enough. */
export function contradictionWords(
  next: Scenario,
  path: Path,
  { problem, figures }: Complaint,
): string | undefined {
  const { rules } = next;
  const index = Number(path.find((key) => typeof key === 'number'));
  const name = path
    .slice(1)
    .map((key) => (typeof key === 'number' ? '#' : key))
    .join('.');
  const turn = problem && figures.turn;
  const ofSide = (list: readonly { side: number }[] | undefined): string =>
    sideName(next, list![index]!.side);
  const emptied =
    problem?.why === 'empty-area' ? rules.areas!.find(({ id }) => id === valueAt(next, path)) : undefined;
  const area = emptied && translated(emptied.name);

  switch (name) {
    case 'phases': {
      const idle = (seat: number): boolean => !hasPhase(next, seat, (activity) => activity !== 'score');
      if (problem?.why === 'no-orders')
        return t('The phases need one in which {side} can give orders.', {
          side: sideName(next, [...next.sides.keys()].find(idle)!),
        });
      return rules.phases!.length > LIMITS.phases
        ? t('A turn can have at most {phases} phases.', { phases: LIMITS.phases })
        : t('The phases need one for the first turn.');
    }
    case 'phases.#.activity':
      return rules.phases![index]!.activity === 'score'
        ? t(
            'Phase {index} would begin the game with scoring. Put another phase before it, or keep it out of turn 1.',
            { index: index + 1 },
          )
        : t('Phase {index} is for replacements, and its side would have none.', { index: index + 1 });
    case 'phases.#.turns':
      return turn
        ? t('Phase {index} cannot be in turn {turn}, since the game ends with turn {turns}.', {
            index: index + 1,
            turn,
            turns: next.turns,
          })
        : undefined;
    case 'weather.#.turns': {
      if (!turn) return undefined;
      const weather = translated(rules.weather![index]!.name);
      return problem?.why === 'other-weather'
        ? t('“{weather}” cannot be in turn {turn}, since that has other weather.', { weather, turn })
        : t('“{weather}” cannot be in turn {turn}, since the game ends with turn {turns}.', {
            weather,
            turn,
            turns: next.turns,
          });
    }
    case 'areas':
      return t('A scenario can have at most {areas} areas.', { areas: LIMITS.areas });
    case 'areas.#.hexes':
      return t('An area can have at most {areaHexes} hexes.', { areaHexes: LIMITS.areaHexes });
    case 'supply.sources.#.area':
      return (
        area &&
        t('“{area}” must keep a hex, since it is a source of supply for {side}.', {
          area,
          side: ofSide(rules.supply!.sources),
        })
      );
    case 'replacements.#.area':
      return (
        area &&
        t('“{area}” must keep a hex, since it is where units come back for {side}.', {
          area,
          side: ofSide(rules.replacements),
        })
      );
    case 'exits.#.area':
      return (
        area &&
        t('“{area}” must keep a hex, since it is an exit for {side}.', { area, side: ofSide(rules.exits) })
      );
    case 'replacements.#':
      return t('The replacements for {side} need a phase. Switch them off, and it goes with them.', {
        side: ofSide(rules.replacements),
      });
    case 'exits.#':
      return t('The exit for {side} needs a phase in which that side moves.', { side: ofSide(rules.exits) });
    case 'command.sides.#':
      return t('Command for {side} needs a unit of that side whose kind is a leader.', {
        side: sideName(next, rules.command!.sides[index]!),
      });
    case 'zones.hold':
      return t('“Zones hold” needs a phase with battles, or units would be held for ever.');
    case 'kinds.#.size': {
      const kind = rules.kinds[index]!;
      return problem?.why === 'no-room'
        ? t('{name} would take the room of {size}, and a hex would hold only {limit}.', {
            name: translated(kind.name),
            size: kind.size,
            limit: limitOf(rules),
          })
        : undefined;
    }
    case 'kinds.#.range':
      return problem
        ? t('{name} cannot have a range with no attack.', { name: translated(rules.kinds[index]!.name) })
        : undefined;
    case 'combat.outcomes.#.letter':
      return problem ? t('Another of your results has that letter.') : undefined;
    case 'combat.results.#':
      return problem?.why === 'unknown-letter'
        ? t('The table still has that result, for a die of {index}. Change it there first.', {
            index: index + 1,
          })
        : undefined;
    default:
      return undefined;
  }
}

/** What the rules said of a scenario: its problem, unless a field had the wrong shape, and the values in their message. */
export type Complaint = { readonly problem: Problem | undefined; readonly figures: Values };
