// The tables are text, a row to a line. Places are a longitude and then a latitude, in degrees.
import type { Settlement } from '../../document/fields.ts';
import type { LonLat } from '../../geography/globe.ts';

export const YEARS = ['410', '1618', '1805', '1914'] as const;

const MARKS = new Map<string, Settlement>([
  ['*', 'capital'],
  ['+', 'city'],
  ['~', 'village'],
]);

/** A place and what it is in each of the years. */
export type Dated = {
  readonly place: LonLat;
  readonly years: readonly ({ readonly name: string; readonly settlement: Settlement } | undefined)[];
};

export function rowsOf(table: string): string[] {
  return table.trim().split('\n');
}

/**
 * `-0.13 51.51 Londinium+ | London* | =* | -`, with a name for each year. `=` repeats the last name, and `-` leaves
 * that year out. `*` marks a capital, `+` a city and `~` a village; the rest are towns.
 */
export function datedRows(table: string): Dated[] {
  return rowsOf(table).map((row) => {
    const [longitude, latitude, ...words] = row.split(' ');
    let name = '';
    const years = words
      .join(' ')
      .split(' | ')
      .map((cell) => {
        if (cell === '-') return undefined;
        const marked = MARKS.get(cell.at(-1)!);
        if (!cell.startsWith('=')) name = marked ? cell.slice(0, -1) : cell;
        return { name, settlement: marked ?? 'town' };
      });
    if (years.length !== YEARS.length) throw new Error(`This row needs a name for each year: ${row}`);
    return { place: [Number(longitude), Number(latitude)], years };
  });
}

/** `Name: 60 30 | 6.9 45.8, 8.6 46.5`: perhaps some numbers, and then a line of places. */
export function lineRows(table: string): { numbers: number[]; line: LonLat[] }[] {
  const numbersIn = (text = ''): number[] => (text.match(/\S+/g) ?? []).map(Number);
  return rowsOf(table).map((row) => {
    const [places, numbers] = row.split(': ')[1]!.split(' | ').toReversed();
    const line = places!.split(', ').map((place): LonLat => [numbersIn(place)[0]!, numbersIn(place)[1]!]);
    return { numbers: numbersIn(numbers), line };
  });
}
