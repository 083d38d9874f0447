// What is the referee's alone. A flag is a field beside the one that it guards, so the two are edited and merged apart:
// changing a secret label on one copy cannot bring it into the open on another.
import { BadInput, quote } from '../../core/bad-input.ts';
import { phrase } from '../../core/language.ts';
import { FARTHEST, type Hex } from '../../kits/hex/index.ts';
import { FLAG, type Fields, type FieldValue, HIDDEN } from './fields.ts';

/**
 * Which hexes are hidden unless their flag says otherwise. `empty` is those without terrain, which is how the players'
 * map says what is unexplored without a record for each.
 */
export const FOGS = ['all', 'empty'] as const;
export type Fog = (typeof FOGS)[number];

/** Keys of `meta`. */
export const [FOG, SECRET_GUIDE] = ['secret:fog', 'secret:guide'] as const;
/** A key of the base. It names no hex, so two people who move the party clash, and do not split it. */
export const PARTY = 'party';

export const FARTHEST_SIGHT = 12;

/** `sight` is in steps. */
export type Party = Hex & { readonly sight: number };

/** How a hex is drawn, beyond what it holds. */
export type Secrecy = {
  /** `unexplored` is on the players' map, which lacks the hex. `unrevealed` is on the referee's. */
  readonly fog?: 'unexplored' | 'unrevealed';
  /** The fields that are the referee's alone. */
  readonly kept?: readonly string[];
  readonly party?: true;
};

export function isFlag(field: string, value: FieldValue | undefined): boolean {
  return typeof value === 'boolean' && field.startsWith(FLAG);
}

/** For what someone types. A file may hold such a field, but whoever writes one now thinks that it keeps a secret. */
export function checkMeantFlag(field: string, value: FieldValue | null): void {
  if (value === null || value === '' || isFlag(field, value) || !field.toLowerCase().startsWith(FLAG)) return;
  throw new BadInput(
    phrase('{field} would keep nothing secret. Begin it with "{flag}", and give it true or false', {
      field: quote(field),
      flag: FLAG,
    }),
  );
}

export function flagOf(field: string): string {
  return FLAG + field;
}

/** Given the base's fields. */
export function isHidden(fog: Fog | undefined, fields: Fields): boolean {
  const flag = fields[HIDDEN];
  return flag === undefined ? fog === 'all' || (fog === 'empty' && !fields.terrain) : flag === true;
}

/** A name would give its settlement away. */
export function isSecret(flags: Fields, field: string): boolean {
  return flags[FLAG + field] === true || (field === 'name' && isSecret(flags, 'settlement'));
}

/** Whether any one field is flagged. */
export function hasFlags(fields: Fields): boolean {
  for (const field in fields)
    if (fields[field] === true && field !== HIDDEN && field.startsWith(FLAG)) return true;
  return false;
}

const FOGGED = { unexplored: { fog: 'unexplored' }, unrevealed: { fog: 'unrevealed' } } as const;

/** Given a sheet's fields. */
export function secrecyOf(fog: Fog | undefined, fields: Fields, hasParty: boolean): Secrecy | undefined {
  const veil = isHidden(fog, fields) ? FOGGED[fields[HIDDEN] ? 'unrevealed' : 'unexplored'] : undefined;
  const kept = hasFlags(fields) ? Object.keys(fields).filter((field) => isSecret(fields, field)) : [];
  if (kept.length === 0 && !hasParty) return veil;
  return { ...veil, ...(kept.length > 0 && { kept: kept.toSorted() }), ...(hasParty && { party: true }) };
}

export function readParty(value: unknown): Party | undefined {
  const { x, y, sight }: Partial<Party> = Object(value);
  return isWithin(x, -FARTHEST, FARTHEST) && isWithin(y, -FARTHEST, FARTHEST)
    ? { x, y, sight: isWithin(sight, 0, FARTHEST_SIGHT) ? sight : 1 }
    : undefined;
}

function isWithin(value: number | undefined, least: number, most: number): value is number {
  return Number.isInteger(value) && value! >= least && value! <= most;
}
