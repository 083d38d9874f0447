// Objects lie at pixels. Each gives its name and its properties to the hex under its middle.
import { quote } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { type Hex, hexKey, hexOfKey, type Point } from '../../../kits/hex/index.ts';
import { type FieldValue, homeOfField, isFieldValue } from '../../document/fields.ts';
import { faultOf } from '../common/details.ts';
import type { Findings } from '../common/foreign-map.ts';
import { guessFrom } from '../common/guess.ts';
import { unpackProperties } from './properties.ts';
import { isObject } from './schema.ts';
import type { WholeObject } from './templates.ts';
import { LONGEST_NAME } from './tilesets.ts';

/** `visible` is about the object's layer. */
export type PlacedObject = { readonly hex: Hex; readonly object: WholeObject; readonly visible: boolean };

export function middleOf(object: WholeObject): Point {
  const { width = 0, height = 0, rotation = 0 } = object;
  const outline = object.polygon ?? object.polyline;
  const points = outline?.length ? outline : [object.tile?.middle ?? { x: width / 2, y: height / 2 }];
  const x = points.reduce((sum, point) => sum + point.x, 0) / points.length;
  const y = points.reduce((sum, point) => sum + point.y, 0) / points.length;
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  return { x: object.x + x * cos - y * sin, y: object.y + x * sin + y * cos };
}

/** The objects of hidden layers come last, and give only what the others do not. */
export function placeObjects(placed: readonly PlacedObject[], ours: boolean, found: Findings): void {
  const hexes = new Map<number, Map<string, FieldValue>>();
  for (const { hex, object, visible } of placed.toSorted((a, b) => Number(b.visible) - Number(a.visible))) {
    if (object.visible === false) {
      const words = object.name || object.text?.text;
      if (words) found.skip(t('The hidden object {name} is left out', { name: quote(words) }));
      else found.tally(t('Hidden objects with no name, left out'));
      continue;
    }
    const entries = entriesOf(object, ours);
    if (entries.length === 0) found.tally(t('Objects with no name, class, text or properties'));
    else if (object.polygon ?? object.polyline)
      found.tally(t('Lines and outlines, kept only at their middle hex'));
    const fields = hexes.get(hexKey(hex)) ?? new Map<string, FieldValue>();
    hexes.set(hexKey(hex), fields);
    for (const [field, value] of entries) {
      if (!isFieldValue(value) || faultOf(field, value))
        found.skip(
          t("An object's property {name} is left out, because no field can hold its value", {
            name: quote(field),
          }),
        );
      else if (!fields.has(field)) fields.set(field, value);
      else if (field === 'label' && visible)
        fields.set(field, `${String(fields.get(field))} · ${String(value)}`);
      else found.tally(t('Properties of objects that another object on the hex also has'));
    }
  }
  for (const [key, fields] of hexes) found.fields.push([hexOfKey(key), Object.fromEntries(fields)]);
}

function entriesOf(object: WholeObject, ours: boolean): [string, unknown][] {
  const { type = '', name, text } = object;
  // Objects add no terrain.
  const properties = ours
    ? unpackProperties(object.properties)
    : flattened(object.properties, '').map(([field, value]): [string, unknown] => [
        homeOfField(field) ? `object ${field}` : field,
        value,
      ]);
  // Its name is only for whoever looks at it in Tiled.
  if (ours && type === 'symbol') return properties;
  const settlement = guessFrom(type).settlement ?? object.tile?.settlement;
  const field = settlement || (ours && type === 'name') ? 'name' : 'label';
  const entries = new Map<string, unknown>(settlement && [['settlement', settlement]]);
  if (type && !settlement && !ours) entries.set('class', type);
  if (text?.text || name) entries.set(field, text?.text || name);
  if (text?.text && name && name !== text.text) entries.set('object name', name);
  for (const [key, value] of properties) entries.set(key, value);
  return [...entries];
}

/** Each member of a class is a field of its own, such as `garrison.size`. */
function flattened(properties: readonly [string, unknown][], prefix: string): [string, unknown][] {
  return properties.flatMap(([name, value]): [string, unknown][] => {
    const field = prefix + name;
    const hasMembers = isObject(value) && !Array.isArray(value) && field.length < LONGEST_NAME;
    return hasMembers ? flattened(Object.entries(value), `${field}.`) : [[field, value]];
  });
}
