// Objects lie at pixels. Each gives its name and its properties to the hex under its middle.
import { type Hex, hexKey, hexOfKey, type Point } from '../../../kits/hex/index.ts';
import { type FieldValue, homeOfField, isFieldValue } from '../../document/fields.ts';
import { faultOf } from '../common/details.ts';
import type { Findings } from '../common/foreign-map.ts';
import { guessFrom } from '../common/guess.ts';
import { unpackProperties } from './properties.ts';
import type { TiledObject } from './schema.ts';

export function middleOf(object: TiledObject): Point {
  const { width, height, rotation, gid } = object;
  // A tile stands on its position, and any other box hangs from it.
  const box = { x: width / 2, y: gid === undefined ? height / 2 : -height / 2 };
  const outline = object.polygon ?? object.polyline;
  const points = outline?.length ? outline : [box];
  const x = points.reduce((sum, point) => sum + point.x, 0) / points.length;
  const y = points.reduce((sum, point) => sum + point.y, 0) / points.length;
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  return { x: object.x + x * cos - y * sin, y: object.y + x * sin + y * cos };
}

export function placeObjects(
  placed: readonly (readonly [Hex, TiledObject])[],
  ours: boolean,
  found: Findings,
): void {
  const hexes = new Map<number, Map<string, FieldValue>>();
  for (const [hex, object] of placed) {
    const entries = entriesOf(object, ours);
    if (entries.length === 0) found.tally('Objects with no name, text or properties');
    else if (object.polygon ?? object.polyline)
      found.tally('Lines and outlines, kept only at their middle hex');
    const fields = hexes.get(hexKey(hex)) ?? new Map<string, FieldValue>();
    hexes.set(hexKey(hex), fields);
    for (const [field, value] of entries) {
      if (!isFieldValue(value) || faultOf(field, value))
        found.tally('Properties of objects that no field can hold');
      else if (!fields.has(field)) fields.set(field, value);
      else if (field === 'label') fields.set(field, `${String(fields.get(field))} · ${String(value)}`);
      else found.tally('Properties of objects that another object on the hex also has');
    }
  }
  for (const [key, fields] of hexes) found.fields.push([hexOfKey(key), Object.fromEntries(fields)]);
}

function entriesOf(object: TiledObject, ours: boolean): [string, unknown][] {
  const type = object.type || object.class || '';
  const words = object.text?.text || object.name;
  // Objects add no terrain.
  const properties = ours
    ? unpackProperties(object.properties)
    : object.properties.map(([name, value]): [string, unknown] => [
        homeOfField(name) ? `object ${name}` : name,
        value,
      ]);
  const { settlement } = guessFrom(type);
  const field = settlement || (ours && type === 'name') ? 'name' : 'label';
  const entries = new Map<string, unknown>(settlement && [['settlement', settlement]]);
  if (words) entries.set(field, words);
  for (const [name, value] of properties) entries.set(name, value);
  return [...entries];
}
