import { translated, t } from '../../../../core/language.ts';
import { decimal, withCommas } from '../../../../core/words.ts';
import { centreOf, distance, type Hex, hexId, trueDistance } from '../../../../kits/hex/index.ts';
import type { FieldValue, Scalar } from '../../../document/fields.ts';
import type { Meta } from '../../../document/meta.ts';
import type { Sheet } from '../../../document/sheet.ts';
import { terrainKind } from '../../../document/terrain.ts';
import { wordFor } from '../../../document/words.ts';
import { markWords } from '../../../drawing/symbols/search.ts';
import { kmBetween } from '../../../geography/globe.ts';

const LONGEST_NOTE = 60;

/** Such as `4352 · Paris, capital · Plain, forest`. */
export function hexWords(sheet: Sheet, hex: Hex): string {
  const fields = sheet.hex(hex);
  const { terrain, cover, settlement, name, label } = fields;
  const { fog, kept = [], party } = sheet.secrecy?.(hex) ?? {};
  const secrets = [
    fog === 'unrevealed' && t('hidden'),
    kept.length > 0 && t('secret {fields}', { fields: withCommas(kept.map(wordFor)) }),
  ];
  const ground =
    terrain === undefined
      ? fog === 'unexplored'
        ? t('Unexplored')
        : t('Empty')
      : translated(terrainKind(sheet.terrains, terrain).name);
  return [
    [hexId(sheet.bounds, hex)],
    [name, settlement && wordFor(settlement)],
    [label],
    [ground, cover && wordFor(cover)],
    ...markWords(sheet, fields, LONGEST_NOTE).map((words) => [words]),
    [party && t('The party')],
    secrets,
  ]
    .map(withCommas)
    .filter(Boolean)
    .join(' · ');
}

export function measureWords(meta: Meta, from: Hex, to: Hex): string {
  const km = kmBetween(meta, from, to);
  const straight =
    km === undefined
      ? decimal(trueDistance(centreOf(meta.layout, from), centreOf(meta.layout, to)), 1)
      : t('{km, number} km', { km: Number(km.toPrecision(3)) });
  return t('{count, plural, one {# hex} other {# hexes}}, {straight} as the crow flies', {
    count: distance(meta.layout, from, to),
    straight,
  });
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
