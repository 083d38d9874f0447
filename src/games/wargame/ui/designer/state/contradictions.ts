// Why classic rules do not fit together, in a maker's words.
import type { Path } from '../../../../../core/bad-input.ts';
import { sideName } from '../../../rule-book/chapter.ts';
import { LIMITS, type Scenario } from '../../../rules/scenario.ts';
import { limitOf } from '../../../rules/stacking.ts';

/** `complaint` is the rules' own. Undefined if the field's label and that say it well enough. */
export function contradictionWords(next: Scenario, path: Path, complaint: string): string | undefined {
  const { rules } = next;
  const index = Number(path.find((key) => typeof key === 'number'));
  const name = path
    .slice(1)
    .map((key) => (typeof key === 'number' ? '#' : key))
    .join('.');
  const turn = /^has (\d+), which/.exec(complaint)?.[1];
  const ofSide = (list: readonly { side: number }[] | undefined): string =>
    sideName(next, list![index]!.side);
  const emptied = /^is "(.*)", which has no hexes/.exec(complaint)?.[1];
  const needs = (use: string): string => `“${emptied}” must keep a hex, since it is ${use}.`;

  switch (name) {
    case 'phases': {
      const side = /^has none in which "(.*)" gives/.exec(complaint)?.[1];
      if (side !== undefined) return `The phases need one in which ${side} can give orders.`;
      return rules.phases!.length > LIMITS.phases
        ? `A turn can have at most ${LIMITS.phases} phases.`
        : 'The phases need one for the first turn.';
    }
    case 'phases.#.activity':
      return rules.phases![index]!.activity === 'score'
        ? `Phase ${index + 1} would begin the game with scoring. Put another phase before it, or keep it out of turn 1.`
        : `Phase ${index + 1} is for replacements, and its side would have none.`;
    case 'phases.#.turns':
      return (
        turn && `Phase ${index + 1} cannot be in turn ${turn}, since the game ends with turn ${next.turns}.`
      );
    case 'weather.#.turns': {
      const why = complaint.endsWith('already')
        ? 'that has other weather'
        : `the game ends with turn ${next.turns}`;
      return turn && `“${rules.weather![index]!.name}” cannot be in turn ${turn}, since ${why}.`;
    }
    case 'areas':
      return `A scenario can have at most ${LIMITS.areas} areas.`;
    case 'areas.#.hexes':
      return `An area can have at most ${LIMITS.areaHexes} hexes.`;
    case 'supply.sources.#.area':
      return emptied && needs(`a source of supply for ${ofSide(rules.supply!.sources)}`);
    case 'replacements.#.area':
      return emptied && needs(`where units come back for ${ofSide(rules.replacements)}`);
    case 'exits.#.area':
      return emptied && needs(`an exit for ${ofSide(rules.exits)}`);
    case 'replacements.#':
      return `The replacements for ${ofSide(rules.replacements)} need a phase. Switch them off, and it goes with them.`;
    case 'exits.#':
      return `The exit for ${ofSide(rules.exits)} needs a phase in which that side moves.`;
    case 'command.sides.#':
      return `Command for ${sideName(next, rules.command!.sides[index]!)} needs a unit of that side whose kind is a leader.`;
    case 'zones.hold':
      return '“Zones hold” needs a phase with battles, or units would be held for ever.';
    case 'kinds.#.size': {
      const kind = rules.kinds[index]!;
      return complaint.startsWith('is more')
        ? `${kind.name} would take the room of ${kind.size}, and a hex would hold only ${limitOf(rules)}.`
        : undefined;
    }
    case 'kinds.#.range':
      return complaint.startsWith('means')
        ? `${rules.kinds[index]!.name} cannot have a range with no attack.`
        : undefined;
    case 'combat.outcomes.#.letter':
      return complaint.startsWith('repeats') ? 'Another of your results has that letter.' : undefined;
    case 'combat.results.#':
      return complaint.startsWith('should be letters')
        ? `The table still has that result, for a die of ${index + 1}. Change it there first.`
        : undefined;
    default:
      return undefined;
  }
}
