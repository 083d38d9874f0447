// A piece's layers of pictures. One may be its other sides; the rest are always shown, or are put on and taken off.
import { fieldsOf, numberIn, type Trait } from './traits.ts';

export type Levels = {
  /** What the layer and its commands are called. */
  readonly words: string;
  readonly name: string;
  readonly pictures: readonly string[];
  readonly names: readonly string[];
  readonly across: number;
  readonly down: number;
  readonly scale: number;
  /** Whether it can show nothing. */
  readonly switches: boolean;
  /** It shows only while an expression holds, which cannot be told here. */
  readonly conditional: boolean;
  /** Which picture it shows, from 0, or -1 for none. */
  readonly shown: number;
};

export function levelsOf({ name, type, state }: Trait): Levels {
  const fields = fieldsOf(type, ';');
  const [activeState] = fieldsOf(state, ';');
  const read = name === 'emb' ? oldLevels(fields) : newLevels(fields);
  const level = numberIn(activeState, read.switches ? -1 : 1);
  const shown =
    read.conditional || (level < 0 && read.switches) ? -1 : Math.max(1, Math.abs(Math.trunc(level))) - 1;
  return { ...read, shown };
}

function newLevels(fields: readonly string[]): Omit<Levels, 'shown'> {
  const [on = '', , key = 'A', up = '', , , down = ''] = fields;
  const name = fields[18] ?? '';
  return {
    words: [name, on, up, down].join(' '),
    name: name || on,
    pictures: fieldsOf(fields[15] ?? '', ','),
    names: fieldsOf(fields[16] ?? '', ','),
    across: numberIn(fields[13]),
    down: numberIn(fields[14]),
    scale: Math.max(0.01, numberIn(fields[30], 1)),
    // Before it had a version, a layer was always on if it had no key.
    switches: numberIn(fields[24]) > 0 ? fields[25] !== 'true' : key !== '',
    conditional: Boolean(fields[31]),
  };
}

function oldLevels([keys = '', on = '', , up = '', , down = '', x, y, ...rest]: readonly string[]): Omit<
  Levels,
  'shown'
> {
  const levels = rest.map((level) => fieldsOf(level, ','));
  return {
    words: [on, up, down].join(' '),
    name: on.replace(/^_/, ''),
    pictures: levels.map(([picture = '']) => picture),
    names: levels.map(([, name = '']) => name),
    across: numberIn(x),
    down: numberIn(y),
    scale: 1,
    switches: fieldsOf(keys, ';')[0] !== '',
    conditional: false,
  };
}

export function isLayer({ name }: Trait): boolean {
  return name === 'emb' || name === 'emb2';
}
