// What a rule book is made of, and the turns of phrase that its chapters share.
import type { Seat } from '../../../core/contract.ts';
import { language, locale, translated, t } from '../../../core/language.ts';
import { listed } from '../../../core/words.ts';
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

const MONTHS = ['August', 'September', 'October', 'November', 'December'];
const FIGURES = new Intl.NumberFormat(locale, { useGrouping: false });

/** Whatever does not apply is left out. */
export function chapter(title: string, text: readonly Perhaps<Passage>[], ...charts: Chart[]): Chapter {
  return { title, text: text.filter((passage): passage is Passage => Boolean(passage)), charts };
}

/** With the language's own full stop between them, and none after the last. */
export function withStops(parts: readonly Perhaps<string>[]): string {
  const [head = '', ...rest] = parts.flatMap((part) => part || []);
  return rest.reduce((first, second) => t('{first}. {second}', { first, second }), head);
}

/** 0.5 or 0,5. */
export function figureText(value: number): string {
  return FIGURES.format(value);
}

/** The built-in scenarios write their dates as "8 October". Any other is left as it is. */
export function dateName(date: string): string {
  const [, day, name] = /^(\d\d?) (\w+)$/.exec(date) ?? [];
  const month = MONTHS.indexOf(name ?? '');
  if (language === 'en' || month < 0 || !(Number(day) >= 1 && Number(day) <= 30)) return date;
  return new Date(2000, 7 + month, Number(day)).toLocaleDateString(locale, { day: 'numeric', month: 'long' });
}

export function terrainName({ terrains }: Terms['map'], id: string): string {
  return translated(terrains.find((each) => each.id === id)?.name || id);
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
    last - first > 1 ? [t('{first} to {last}', { first, last })] : [...new Set([first, last])].map(String),
  );
  return new Set(turns).size === 1
    ? t('turn {turn}', { turn: turns[0] })
    : t('turns {turns}', { turns: listed(parts) });
}

/** For the middle of a sentence. A side may be one or many, so it is never the subject of a verb. */
export function sideName({ sides }: Pick<Terms, 'sides'>, seat: Seat): string {
  return translated(sides[seat]!.name).replace(/^The /, 'the ');
}

export function areaName({ rules }: Terms, id: string): string {
  return t('“{name}”', { name: translated(rules.areas!.find((area) => area.id === id)!.name) });
}

export function kindNames(kinds: readonly Kind[], type?: Intl.ListFormatType): string {
  return listed(
    kinds.map(({ name }) => translated(name)),
    type,
  );
}

/** What a unit suffers, to follow `it`: `has its attack halved, and moves only one hex`. Nothing, if it suffers nothing. */
export function handicapWords({ attack, defence, movement }: Handicap): string | undefined {
  const figures = [
    [t('attack'), attack],
    [t('defence'), defence],
    [t('movement'), movement === 0 ? 1 : movement],
  ] as const;
  const factors = [...new Set(figures.map(([, factor]) => factor))].filter((factor) => factor !== 1);
  const changes = listed(
    factors.map((factor) => {
      const names = listed(figures.flatMap(([name, each]) => (each === factor ? name : [])));
      return factor === 0.5
        ? t('its {figures} halved', { figures: names })
        : t('its {figures} multiplied by {factor, number}', { figures: names, factor });
    }),
  );
  if (!changes) return movement === 0 ? t('it moves only one hex') : undefined;
  return movement === 0
    ? t('it has {changes}, and moves only one hex', { changes })
    : t('it has {changes}', { changes });
}
