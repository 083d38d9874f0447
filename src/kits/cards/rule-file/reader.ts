import * as z from 'zod/mini';
import { about, BadInput, type Path } from '../../../core/bad-input.ts';
import { LONGEST_NAME } from '../../../core/design.ts';
import { deepFreeze, isRecord } from '../../../core/json.ts';
import { phrase, t } from '../../../core/language.ts';
import { boundedList, checked, checkFormat, parser, wholeNumber } from '../../../core/parser.ts';
import { type Face, isFace, KING, SUITS } from '../card.ts';
import { problemsOf } from './problems.ts';
import {
  BUILD_SUITS,
  DIRECTIONS,
  GROUPS,
  MOST,
  RULE_FORMAT,
  type RuleFile,
  SIDES,
  SPACES,
  WINS,
} from './rule-file.ts';

const fields = z.strictObject;
const flag = (usual: boolean): z.ZodMiniType<boolean> => z.prefault(z.boolean(), usual);
const count = (least: number, most: number, usual: number): z.ZodMiniType<number> =>
  z.prefault(wholeNumber(least, most), usual);
const orNone = <T>(schema: z.ZodMiniType<T>): z.ZodMiniType<T | null> => z.prefault(z.nullable(schema), null);
/** For an object whose every field has a default. */
const orUsual = <T>(schema: z.ZodMiniType<T>): z.ZodMiniType<T> => z.prefault(schema, {});

/** The first is the default. */
function choice<const Word extends string>(words: readonly [Word, ...Word[]]): z.ZodMiniType<Word> {
  return z.prefault(z.enum(words), words[0]);
}

/** Its length is in characters, so an emoji is one. */
function line(least: number, most: number): z.ZodMiniType<string> {
  const fits = (value: unknown): boolean =>
    typeof value === 'string' &&
    value.length <= 2 * most &&
    value.trim().length >= least &&
    Array.from(value).length <= most &&
    !/\p{Cc}/u.test(value);
  return z.pipe(
    checked<string>(fits, phrase('one line of {least} to {most} characters', { least, most })),
    z.transform((text) => text.trim()),
  );
}

function numberOr<const Word extends string>(
  word: Word,
  least: number,
  most: number,
): z.ZodMiniType<number | Word> {
  const number = wholeNumber(least, most);
  return checked(
    (value) => value === word || number.safeParse(value).success,
    phrase('a whole number from {least} to {most}, or {word}', { least, most, word }),
  );
}

/** What to say of an object whose telling field has none of the values that it may. */
function unknownKind(...kinds: readonly string[]): {
  error: (issue: { code?: string }) => string | undefined;
} {
  return {
    error: ({ code }) =>
      code === 'invalid_union'
        ? t('should be {kinds} or {last}', { kinds: kinds.slice(0, -1).join(', '), last: kinds.at(-1) })
        : undefined,
  };
}

const pack = fields({
  copies: count(1, MOST.copies, 1),
  suits: z.pipe(
    z.prefault(boundedList(z.enum(SUITS), 1, SUITS.length), [...SUITS]),
    z.transform((suits) => suits.toSorted()),
  ),
  ranks: count(2, KING, KING),
});

const cardsByColumn = boundedList(wholeNumber(0, MOST.cardsInColumn), 1, MOST.columns);
const shapeRow = checked<string>(
  (value) => typeof value === 'string' && value.length <= MOST.shapeWidth && /^[o. ]*$/.test(value),
  phrase('at most {most} characters, with o for a card and dots between', { most: MOST.shapeWidth }),
);

const tableau = z.pipe(
  z.discriminatedUnion(
    'kind',
    [
      fields({
        kind: z.literal('columns'),
        columns: cardsByColumn,
        faceDown: z.optional(cardsByColumn),
        build: orNone(
          fields({
            suit: choice(BUILD_SUITS),
            direction: choice(DIRECTIONS),
            wrap: flag(false),
            groups: choice(GROUPS),
          }),
        ),
        spaces: choice(SPACES),
      }),
      fields({
        kind: z.literal('shape'),
        rows: boundedList(shapeRow, 1, MOST.shapeRows),
        faceDown: flag(false),
      }),
    ],
    unknownKind('columns', 'shape'),
  ),
  z.transform((read): RuleFile['tableau'] => {
    if (read.kind === 'shape') return { ...read, rows: read.rows.map((row) => row.replaceAll(' ', '.')) };
    const { kind, columns, faceDown = columns.map(() => 0), build, spaces } = read;
    return { kind, columns, faceDown, build, spaces };
  }),
);

const firstCard = checked<Face | 'dealt'>(
  (value) => value === 'dealt' || isFace(value),
  phrase('a card, such as AS, or dealt'),
);

const foundations = z.discriminatedUnion(
  'kind',
  [
    fields({
      kind: z.literal('suits'),
      first: z.prefault(numberOr('dealt', 1, KING), 1),
      started: flag(false),
      comeBack: flag(false),
    }),
    fields({ kind: z.literal('whole-suits') }),
    fields({
      kind: z.literal('one-pile'),
      first: z.prefault(firstCard, 'dealt'),
      direction: z.prefault(z.enum(DIRECTIONS), 'either'),
      wrap: flag(false),
    }),
    fields({ kind: z.literal('pairs'), total: z.prefault(numberOr('same-rank', 2, KING + 1), KING) }),
  ],
  unknownKind('suits', 'whole-suits', 'one-pile', 'pairs'),
);

const stock = z.discriminatedUnion(
  'to',
  [
    fields({
      to: z.literal('waste'),
      draw: count(1, MOST.draw, 1),
      passes: orNone(wholeNumber(1, MOST.passes)),
      open: flag(false),
    }),
    fields({ to: z.literal('columns'), ontoSpaces: flag(true) }),
    fields({ to: z.literal('foundation') }),
  ],
  unknownKind('waste', 'columns', 'foundation'),
);

// What a player can do again and again may only cost points.
const cost = count(-MOST.points, 0, 0);
const points = count(-MOST.points, MOST.points, 0);
const byPass = (figure: z.ZodMiniType<number>): z.ZodMiniType<number[]> =>
  z.prefault(boundedList(figure, 1, MOST.passes), [0]);

const scoring = fields({
  start: points,
  move: cost,
  draw: cost,
  turnOver: byPass(cost),
  turnUp: points,
  fromWaste: points,
  home: points,
  streak: points,
  back: cost,
  suit: points,
  peak: points,
  win: byPass(points),
  belowZero: flag(true),
});

const parseFields = parser<RuleFile>(
  fields({
    format: z.literal(RULE_FORMAT),
    name: line(1, LONGEST_NAME),
    about: z.prefault(line(0, MOST.aboutLength), ''),
    pack: orUsual(pack),
    tableau,
    foundations,
    stock: orNone(stock),
    cells: orUsual(fields({ count: count(0, MOST.cells, 0), filled: count(0, MOST.cells, 0) })),
    reserve: orNone(fields({ cards: wholeNumber(1, MOST.cards), fillsSpaces: flag(false) })),
    win: choice(WINS),
    scoring: orNone(scoring),
    layout: orUsual(fields({ rows: count(1, MOST.layoutRows, 1), piles: choice(SIDES) })),
  }),
);

/** Checks each field by itself, and fills in the defaults. The rules may still have problems, as a draft does. */
export function parseDraftRules(raw: unknown): RuleFile {
  if (!isRecord(raw)) throw new BadInput(phrase('it is not a file of rules, which is a JSON object'));
  checkFormat(raw, phrase('file of rules'), RULE_FORMAT);
  // Frozen, so that every scene of a play can share them.
  return deepFreeze(parseFields(raw));
}

/** Rules that can be played. Two files that say the same give the same JSON. */
export function parseRuleFile(raw: unknown): RuleFile {
  const rules = parseDraftRules(raw);
  const [problem] = problemsOf(rules);
  if (problem) throw new BadInput(problem.message, problem.path);
  return rules;
}

/** For rules that are one part of a level or a setup. */
export function parseRulesIn(path: Path, raw: unknown, parse = parseRuleFile): RuleFile {
  try {
    return parse(raw);
  } catch (error) {
    throw about(phrase('the rules'), path, error);
  }
}
