import { t } from '../../../../core/language.ts';
import type { Colour, FieldObject } from '../../rules/objects.ts';

export function pegName(colour: Colour): string {
  return { blue: t('Blue peg'), orange: t('Orange peg'), green: t('Green peg') }[colour];
}

export function colourName(colour: Colour): string {
  return { blue: t('Blue'), orange: t('Orange'), green: t('Green') }[colour];
}

function kindName(object: FieldObject): string {
  if (object.kind === 'brick')
    return { blue: t('Blue brick'), orange: t('Orange brick'), green: t('Green brick') }[object.colour];
  if (object.kind === 'portal') return t('Portal of pair {pair}', { pair: object.pair + 1 });
  return object.kind === 'block' ? t('Block') : object.kind === 'bumper' ? t('Bumper') : pegName(object.kind);
}

export function objectName(object: FieldObject): string {
  const values = { kind: kindName(object), x: Math.round(object.x), y: Math.round(object.y) };
  return object.group === undefined
    ? t('{kind} at {x}, {y}', values)
    : t('{kind} at {x}, {y}, moving', values);
}

export function addedWords(added: readonly FieldObject[]): string {
  return added.length === 1
    ? t('Added: {object}', { object: objectName(added[0]!) })
    : t('Added {count, plural, one {# object} other {# objects}}.', { count: added.length });
}
