// What can stand in a hex or on a hexside.
import { quote } from '../../core/bad-input.ts';
import { builtIn, phrase, type Phrase } from '../../core/language.ts';
import { oneOf } from '../../core/parser.ts';

export const COVERS = ['forest', 'marsh'] as const;
export type Cover = (typeof COVERS)[number];

/** Smallest first. */
export const SETTLEMENTS = ['village', 'town', 'city', 'capital'] as const;
export type Settlement = (typeof SETTLEMENTS)[number];

/** The kinds of line. Each either runs along a hexside, or crosses it from centre to centre. */
export const FEATURES = [
  'river',
  'strait',
  'road',
  'railway',
  'border',
  'wall',
  'cliff',
  'trail',
  'canal',
  'ferry',
] as const;
/** Every export has a place for these, and no field of a hex takes their names. One may well be called `wall`. */
export const USUAL_FEATURES: readonly Feature[] = ['river', 'strait', 'road', 'railway'];
export type Feature = (typeof FEATURES)[number];
export type Features = Readonly<Record<Feature, boolean>>;

export function byFeature<T>(make: (feature: Feature) => T): Record<Feature, T> {
  return {
    river: make('river'),
    strait: make('strait'),
    road: make('road'),
    railway: make('railway'),
    border: make('border'),
    wall: make('wall'),
    cliff: make('cliff'),
    trail: make('trail'),
    canal: make('canal'),
    ferry: make('ferry'),
  };
}

export type Scalar = string | number | boolean;
export type FieldValue = Scalar | readonly Scalar[];

/** All that a hex holds. One with no terrain is empty. */
export type Fields = {
  /** The id of a terrain kind. */
  readonly terrain?: string;
  readonly cover?: Cover;
  readonly settlement?: Settlement;
  /** The settlement's name. */
  readonly name?: string;
  readonly label?: string;
  readonly [field: string]: FieldValue | undefined;
};

/** The layer that every variant shares. Each other layer goes by its variant's id. */
export const BASE = 'base';
export const FIRST_VARIANT = builtIn('Main');

export function isLayer(part: string): boolean {
  return part === BASE || part.startsWith('variant-');
}

type Home = 'base' | 'variant';

const LINES: Readonly<Record<Feature, { home: Home; along: boolean }>> = {
  river: { home: 'base', along: true },
  strait: { home: 'base', along: true },
  road: { home: 'variant', along: false },
  railway: { home: 'variant', along: false },
  border: { home: 'variant', along: true },
  wall: { home: 'variant', along: true },
  cliff: { home: 'base', along: true },
  trail: { home: 'variant', along: false },
  canal: { home: 'variant', along: false },
  ferry: { home: 'variant', along: false },
};

/** Begins the name of a field that says whether another is the referee's alone. */
export const FLAG = 'secret:';
/** The flag of a whole hex. */
export const HIDDEN = `${FLAG}hex`;

const TERRAIN_FLAG = `${FLAG}terrain`;
/** Any other such name may be a field of the maker's own, if it holds something else than true or false. */
const KNOWN_FLAG = /^secret:(?:hex|cover|settlement|name|label|symbol|note|realm)$/;

const KNOWN_FIELDS = new Map<string, { home: Home; choices?: readonly string[] }>([
  ['terrain', { home: 'base' }],
  ['cover', { home: 'variant', choices: COVERS }],
  ['settlement', { home: 'variant', choices: SETTLEMENTS }],
  ['name', { home: 'variant' }],
  ['label', { home: 'variant' }],
]);

/** Undefined for a field of the maker's own, which can be in either. */
export function homeOfField(field: string): Home | undefined {
  if (field === HIDDEN) return 'base';
  return KNOWN_FIELDS.get(field.startsWith(FLAG) ? field.slice(FLAG.length) : field)?.home;
}

export function homeOfFeature(feature: Feature): Home {
  return LINES[feature].home;
}

export function runsAlong(feature: Feature): boolean {
  return LINES[feature].along;
}

export function homeOfLayer(layer: string): Home {
  return layer === BASE ? 'base' : 'variant';
}

export function isFieldValue(value: unknown): value is FieldValue {
  return Array.isArray(value) ? value.every(isScalar) : isScalar(value);
}

/** Why a layer cannot hold this. Undefined if it can. */
export function fieldFault(layer: string, name: string, value: FieldValue): Phrase | undefined {
  const [known, home] = [KNOWN_FIELDS.get(name), homeOfField(name)];
  if (home && home !== homeOfLayer(layer)) return misplaced(quote(name), home);
  if (name === TERRAIN_FLAG)
    return phrase('{field} cannot be set. Hide the whole hex, with "{hidden}"', {
      field: quote(name),
      hidden: HIDDEN,
    });
  if (typeof value !== 'boolean' && KNOWN_FLAG.test(name)) return shouldBe(name, phrase('true or false'));
  if (!known) return undefined;
  if (typeof value !== 'string' || value === '') return shouldBe(name, phrase('one piece of text'));
  return known.choices?.includes(value) === false ? shouldBe(name, oneOf(known.choices)) : undefined;
}

export function misplaced(field: string, home: Home): Phrase {
  return phrase('{field} belongs in {home, select, base {the base} other {a variant}}', { field, home });
}

export function notAValue(field: string): Phrase {
  return shouldBe(field, phrase('text, a number, true, false or a list of those'));
}

function shouldBe(field: string, what: string | Phrase): Phrase {
  return phrase('{field} should be {what}', { field: quote(field), what });
}

function isScalar(value: unknown): value is Scalar {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}
