// Changes to hexes as a script writes them: `hexes` and `sides` in the shape of the JSON export.
import { about, BadInput, quote } from '../../core/bad-input.ts';
import type { Json } from '../../core/json.ts';
import { phrase } from '../../core/language.ts';
import { DIRECTIONS, type Hex, hexId, parseHexId, sideKey, sideOf } from '../../kits/hex/index.ts';
import {
  BASE,
  type Feature,
  FEATURES,
  homeOfFeature,
  homeOfField,
  isFieldValue,
  type Scalar,
  USUAL_FEATURES,
} from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { type MapStyle, setCaption, setStyle } from '../document/meta.ts';
import { addPictures } from '../document/own-pictures.ts';
import { type MapEdit, setField, setSide, type Write } from '../document/patch.ts';
import { clearTint, setRealm } from '../document/realms.ts';
import { layerUnnamed } from '../document/edits/symbols.ts';
import { checkMeantFlag } from '../document/secrets.ts';
import { findVariant } from '../document/variants.ts';
import { withDrowning } from '../document/edits/water.ts';
import { symbolCalled } from '../drawing/symbols/search.ts';
import { parseCompassPoints, pictureOfPng } from './common/details.ts';

type JsonEdits = {
  readonly variant?: string | undefined;
  /** null clears a field. */
  readonly hexes?: Readonly<Record<string, Readonly<Record<string, Json>>>> | undefined;
  /** All of a hex's sides that have the feature. Its other sides lose it, unless their other hex names them. */
  readonly sides?: Readonly<Record<string, Partial<Record<Feature, string>>>> | undefined;
  readonly style?: MapStyle | undefined;
  readonly caption?: string | undefined;
  readonly realms?: readonly { readonly name: string; readonly colour: string | null }[] | undefined;
  readonly pictures?: readonly { readonly name: string; readonly png: string }[] | undefined;
};

/** A field of the maker's own goes in the variant if one is named, and otherwise in the base. */
export function patchOfJson(map: HexMap, edits: JsonEdits): MapEdit {
  const { variant, hexes = {}, sides = {}, style, caption, realms = [] } = edits;
  const { layout, bounds, terrains } = map.meta;
  const named = variant === undefined ? undefined : findVariant(map, variant).id;

  function layerOf(what: string, home: 'base' | 'variant' | undefined): string {
    if (home !== 'variant') return (home ? undefined : named) ?? BASE;
    const layer = named ?? (map.variants.length === 1 ? map.variants[0]!.id : undefined);
    if (!layer)
      throw new BadInput(phrase('{what} belongs in a variant. Name one as "variant"', { what: quote(what) }));
    return layer;
  }

  function eachHex<T>(entries: Readonly<Record<string, T>>, act: (hex: Hex, entry: T) => void): void {
    for (const [id, entry] of Object.entries(entries)) {
      const hex = parseHexId(bounds, id);
      const last = hexId(bounds, { x: bounds.right, y: bounds.bottom });
      if (!hex)
        throw new BadInput(phrase("there is no hex {id}. The map's last is {last}", { id: quote(id), last }));
      try {
        act(hex, entry);
      } catch (error) {
        throw about(phrase('hex {id}', { id }), [], error);
      }
    }
  }

  const added = edits.pictures?.map(pictureOfPng) ?? [];
  const pictures = [...added, ...map.meta.pictures];
  const idOf = (text: Scalar): Scalar => (typeof text === 'string' && symbolCalled(pictures, text)) || text;
  const writes: Write[] = [
    ...(style ? setStyle(style) : []),
    ...(caption === undefined ? [] : setCaption(layerOf('caption', 'variant'), caption)),
    ...realms.flatMap(({ name, colour }) =>
      colour === null
        ? clearTint(layerOf('realms', 'variant'), name)
        : setRealm(layerOf('realms', 'variant'), { name, colour }),
    ),
    ...addPictures(map.meta.pictures, added),
  ];
  eachHex(hexes, (hex, fields) => {
    for (const [field, value] of Object.entries(fields)) {
      if (value !== null && !isFieldValue(value))
        throw new BadInput(
          phrase('{field} should be text, a number, true, false, a list of those, or null', {
            field: quote(field),
          }),
        );
      if (USUAL_FEATURES.some((feature) => feature === field))
        throw new BadInput(phrase('{field} goes under "sides"', { field: quote(field) }));
      if (field === 'terrain' && value && !terrains.some(({ id }) => id === value))
        throw new BadInput(
          phrase('"terrain" should be one of {terrains}', {
            terrains: terrains.map(({ id }) => id).join(', '),
          }),
        );
      checkMeantFlag(field, value);
      const home = homeOfField(field);
      const layer = home ? layerOf(field, home) : (named ?? layerUnnamed(map, hex, field));
      const isSymbol = field === 'symbol' && value !== null;
      writes.push(
        setField(
          layer,
          hex,
          field,
          isSymbol ? (typeof value === 'object' ? value.map(idOf) : idOf(value)) : value,
        ),
      );
    }
  });

  const ways = new Map<string, Write>();
  eachHex(sides, (hex, features) => {
    for (const feature of FEATURES) {
      const points = features[feature];
      if (points === undefined) continue;
      const present = points === '' ? [] : parseCompassPoints(layout, points);
      if (!present)
        throw new BadInput(
          phrase('{points} should be sides of the hex, such as NE,SW', { points: quote(points) }),
        );
      for (const direction of DIRECTIONS) {
        const side = sideOf(layout, hex, direction);
        const name = `${feature} ${sideKey(side)}`;
        const has = present.includes(direction) || ways.get(name)?.value === true;
        ways.set(name, setSide(layerOf(feature, homeOfFeature(feature)), side, feature, has));
      }
    }
  });
  return [...withDrowning(map, writes), ...ways.values()];
}
