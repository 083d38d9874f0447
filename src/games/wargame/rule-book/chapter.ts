// What a rule book is made of, and the turns of phrase that its chapters share.
import type { Seat } from '../../../core/contract.ts';
import { counted } from '../../../core/words.ts';
import type { Handicap } from '../rules/mechanics.ts';
import type { Kind, Placement, Scenario } from '../rules/scenario.ts';

/** What a scene and a scenario both have. Of the units, a book asks only whether any arrives late or has its own figures. */
export type Terms = Pick<Scenario, 'turns' | 'sides' | 'objectives' | 'rules' | 'map'> & {
  readonly units: readonly Pick<Placement, 'own' | 'turn'>[];
  readonly reinforcements?: readonly Placement[];
};

export type Row = readonly (string | number)[];
export type Chart = {
  readonly caption: string;
  readonly heads: Row;
  readonly rows: readonly Row[];
  /** For a chart of units, each row's kind. */
  readonly kinds?: readonly Kind[];
};

/** A paragraph, or a numbered list. */
export type Passage = string | readonly string[];
export type Chapter = {
  readonly title: string;
  readonly text: readonly Passage[];
  readonly charts: readonly Chart[];
};

type Perhaps<T> = T | false | undefined;

/** Whatever does not apply is left out. */
export function chapter(title: string, text: readonly Perhaps<Passage>[], ...charts: Chart[]): Chapter {
  return { title, text: text.filter((passage): passage is Passage => Boolean(passage)), charts };
}

export function paragraph(...sentences: Perhaps<string>[]): string {
  return sentences.filter(Boolean).join(' ');
}

/** `a, b and c`. */
export function joined(items: readonly Perhaps<string | number>[], last = 'and'): string {
  const some = items.filter((item) => item !== false && item !== undefined);
  return [some.slice(0, -1).join(', '), some.at(-1)].filter((part) => part !== '').join(` ${last} `);
}

export function hexCount(count: number): string {
  return count === 1 ? 'one hex' : `${count} hexes`;
}

export function columnCount(count: number): string {
  return count === 1 ? 'one column' : counted(count, 'column');
}

/** Rising runs of numbers that follow each other, as their first and last. */
export function runsOf(numbers: readonly number[]): [first: number, last: number][] {
  const runs: [number, number][] = [];
  for (const number of [...new Set(numbers)].toSorted((a, b) => a - b)) {
    if (runs.at(-1)?.[1] === number - 1) runs.at(-1)![1] = number;
    else runs.push([number, number]);
  }
  return runs;
}

/** `turns 1, 2 and 5 to 8`. */
export function turnWords(turns: readonly number[]): string {
  const parts = runsOf(turns).flatMap(([first, last]) =>
    last - first > 1 ? [`${first} to ${last}`] : [...new Set([first, last])].map(String),
  );
  return `${new Set(turns).size === 1 ? 'turn' : 'turns'} ${joined(parts)}`;
}

/** For the middle of a sentence. A side may be one or many, so it is never the subject of a verb. */
export function sideName({ sides }: Pick<Terms, 'sides'>, seat: Seat): string {
  return sides[seat]!.name.replace(/^The /, 'the ');
}

export function areaName({ rules }: Terms, id: string): string {
  return `“${rules.areas!.find((area) => area.id === id)!.name}”`;
}

export function kindNames(kinds: readonly Kind[], last?: string): string {
  return joined(
    kinds.map(({ name }) => name),
    last,
  );
}

/** What a unit suffers, to follow `it`: `has its attack halved, and moves only one hex`. Nothing, if it suffers nothing. */
export function handicapWords({ attack, defence, movement }: Handicap): string | undefined {
  const figures = Object.entries({ attack, defence, movement: movement === 0 ? 1 : movement });
  const factors = [...new Set(figures.map(([, factor]) => factor))].filter((factor) => factor !== 1);
  const changes = factors.map((factor) => {
    const names = figures.flatMap(([name, each]) => (each === factor ? [name] : []));
    return `its ${joined(names)} ${factor === 0.5 ? 'halved' : `multiplied by ${factor}`}`;
  });
  const parts = [changes.length > 0 && `has ${joined(changes)}`, movement === 0 && 'moves only one hex'];
  return parts.filter(Boolean).join(', and ') || undefined;
}
