import { centreOf, distance, type Hex, hexId, trueDistance } from '../../../../kits/hex/index.ts';
import { hexCount } from '../../../copies/words.ts';
import type { FieldValue, Scalar } from '../../../document/fields.ts';
import type { Meta } from '../../../document/meta.ts';
import type { Sheet } from '../../../document/sheet.ts';
import { terrainKind } from '../../../document/terrain.ts';
import { markWords } from '../../../drawing/symbol-names.ts';
import { kmBetween } from '../../../geography/globe.ts';

const LONGEST_NOTE = 60;

/** Such as `4352 · Paris, capital · Plain, forest`. */
export function hexWords(sheet: Sheet, hex: Hex): string {
  const fields = sheet.hex(hex);
  const { terrain, cover, settlement, name, label } = fields;
  const { fog, kept = [], party } = sheet.secrecy?.(hex) ?? {};
  const secrets = [fog === 'unrevealed' && 'hidden', kept.length > 0 && `secret ${kept.join(', ')}`];
  const ground =
    terrain === undefined
      ? fog === 'unexplored'
        ? 'Unexplored'
        : 'Empty'
      : terrainKind(sheet.terrains, terrain).name;
  return [
    [hexId(sheet.bounds, hex)],
    [name, settlement],
    [label],
    [ground, cover],
    ...markWords(sheet, fields, LONGEST_NOTE).map((words) => [words]),
    [party && 'The party'],
    secrets,
  ]
    .map((words) => words.filter(Boolean).join(', '))
    .filter(Boolean)
    .join(' · ');
}

export function measureWords(meta: Meta, from: Hex, to: Hex): string {
  const km = kmBetween(meta, from, to);
  const straight =
    km === undefined
      ? trueDistance(centreOf(meta.layout, from), centreOf(meta.layout, to)).toFixed(1)
      : `${Number(km.toPrecision(3)).toLocaleString('en')} km`;
  return `${hexCount(distance(meta.layout, from, to))}, ${straight} as the crow flies`;
}

/** A value to a line. */
export function valueText(value: FieldValue | undefined): string {
  return [value ?? []].flat().join('\n');
}

/** Several lines make a list. A number or a truth value is kept as one if it reads back the same, so `007` stays text. */
export function parseValue(text: string): FieldValue | null {
  const values = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .map((word): Scalar => {
      if (word === 'true' || word === 'false') return word === 'true';
      return Number.isFinite(Number(word)) && String(Number(word)) === word ? Number(word) : word;
    });
  return values.length > 1 ? values : (values[0] ?? null);
}
