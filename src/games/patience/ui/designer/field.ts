// One field of the form, as data: what it shows, and what changing it does to the draft.
import { isRecord, type Json } from '../../../../core/json.ts';
import { t } from '../../../../core/language.ts';
import type { Suit } from '../../../../kits/cards/card.ts';
import { rankCode } from '../../../../ui/cards/words/names.ts';
import type { DraftChange } from '../../../../ui/designer.ts';
import type { Design } from './draft.ts';

export type Range = { readonly least: number; readonly most: number };

type Control<Kind, Value> = {
  readonly kind: Kind;
  readonly value: Value;
  readonly set: (value: Value) => DraftChange;
};

export type Field = {
  /** The field of the file whose faults are shown here. */
  readonly path: string;
  readonly label: string;
  readonly hint?: string;
} & (
  | Control<'switch', boolean>
  | (Control<'text', string> & { readonly most: number })
  | (Control<'number', number> & Range)
  /** `item` names each figure, from 1. With `longest`, figures can be added and taken off. */
  | (Control<'list', readonly number[]> &
      Range & { readonly item: (number: number) => string; readonly longest?: number })
  | (Control<'choice', string> & { readonly choices: readonly (readonly [string, string])[] })
  | Control<'suits', readonly Suit[]>
  | Control<'shape', readonly string[]>
);

export function put(design: Design, path: string, value: Json): DraftChange {
  const within = (holder: unknown, [key, ...rest]: readonly string[]): Json =>
    key !== undefined && isRecord(holder) ? { ...holder, [key]: within(holder[key], rest) } : value;
  const [record = '', ...rest] = path.split('.');
  return { [record]: within(Reflect.get(design, record), rest) };
}

export function toggle(design: Design, path: string, label: string, value: boolean, hint = ''): Field {
  return { kind: 'switch', path, label, hint, value, set: (on) => put(design, path, on) };
}

/** For a part that may be left out altogether. It is `usual` when it is switched on. */
export function part(
  design: Design,
  path: string,
  label: string,
  present: unknown,
  usual: Json,
  hint = '',
): Field {
  return {
    kind: 'switch',
    path,
    label,
    hint,
    value: present !== null,
    set: (on) => put(design, path, on ? usual : null),
  };
}

export function number(
  design: Design,
  path: string,
  label: string,
  value: number,
  least: number,
  most: number,
  hint = '',
): Field & { kind: 'number' } {
  return {
    kind: 'number',
    path,
    label,
    hint,
    value,
    least,
    most,
    set: (figure) => put(design, path, figure),
  };
}

/** `meaning` turns the word that is chosen into the field's value. */
export function choice<Word extends string>(
  design: Design,
  path: string,
  label: string,
  value: NoInfer<Word>,
  words: Readonly<Record<Word, string>>,
  meaning: (word: string) => Json = (word) => word,
): Field & { kind: 'choice' } {
  const choices = Object.entries<string>(words);
  return { kind: 'choice', path, label, value, choices, set: (word) => put(design, path, meaning(word)) };
}

/** A choice between kinds of a part, each of which starts with its usual fields. */
export function kindOf(
  design: Design,
  path: string,
  label: string,
  value: string,
  kinds: Readonly<Record<string, readonly [words: string, usual: Json]>>,
): Field {
  const choices = Object.entries(kinds).map(([kind, [words]]) => [kind, words] as const);
  const record = path.split('.')[0]!;
  return { kind: 'choice', path, label, value, choices, set: (kind) => ({ [record]: kinds[kind]![1] }) };
}

export const numberOrWord = (word: string): Json => (/^\d+$/.test(word) ? Number(word) : word);

export function numbered(from: number, to: number, words: (value: number) => string): Record<string, string> {
  return Object.fromEntries(
    Array.from({ length: to - from + 1 }, (_, step) => [from + step, words(from + step)]),
  );
}

export function wrapLabel({ pack }: Design): string {
  return t('{top, select, jack {Jacks} queen {Queens} king {Kings} other {{top}s}} and aces meet', {
    top: rankCode(pack.ranks),
  });
}

export const DIRECTIONS = { down: t('Down in rank'), up: t('Up in rank'), either: t('Up or down') };
