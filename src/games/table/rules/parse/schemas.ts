// The shape of each part of a table and of an input. problems.ts checks that the parts fit together.
// An unknown field is refused: it is most likely a misspelt one, which would silently take its default.
import * as z from 'zod/mini';
import { phrase, t } from '../../../../core/language.ts';
import {
  boundedList,
  boundedText,
  checked,
  matching,
  oneOf as anyOf,
  wholeNumber,
} from '../../../../core/parser.ts';
import { pictureId } from '../../../../core/pictures/ids.ts';
import { keySchema } from '../../../../kits/chance/secret-key.ts';
import { DEFAULT_LAYOUT } from '../../../../kits/hex/index.ts';
import { faceSchema } from '../../../../maps/counters/portable/schema.ts';
import { colourSchema, frozenMapSchema, mapSourceSchema } from '../../../../maps/frozen/portable/schema.ts';
import { COVERS, IVORY, LIMITS, PAPER } from '../table.ts';

const optional = z.exactOptional;

function between(min: number, max: number): z.ZodMiniType<number> {
  return checked(
    (value) => typeof value === 'number' && value >= min && value <= max,
    phrase('a number from {min} to {max}', { min, max }),
  );
}

/** A list that may be left out. */
function listOf<T>(item: z.ZodMiniType<T>, most: number): z.ZodMiniType<T[]> {
  return z.prefault(boundedList(item, 0, most), () => []);
}

/** One of several shapes, each with a `type`. A wrong type's fault lists the right ones. */
function oneOf<const Shapes extends readonly [Typed, ...Typed[]]>(
  ...shapes: Shapes
): z.ZodMiniType<z.output<Shapes[number]>> {
  const types = shapes.flatMap(({ shape }) => shape.type.def.values);
  return z.discriminatedUnion('type', shapes, {
    error: ({ code }) =>
      code === 'invalid_union' ? t('should be {types}', { types: anyOf(types) }) : undefined,
  });
}
type Typed = z.ZodMiniObject<{ type: z.ZodMiniLiteral<string> }>;

const id = matching(/^[a-z\d][\w-]{0,63}$/i, phrase('up to 64 letters, digits, hyphens and underscores'));
const name = boundedText(LIMITS.name, 1);
const named = { id, name };
const flag = optional(z.boolean());
const coordinate = between(-LIMITS.length, LIMITS.length);
const length = between(1, LIMITS.length);
const point = { x: coordinate, y: coordinate };
const place = z.strictObject({ board: id, ...point });
const placeFault = (): string => t('should have a board, x and y, or a hand');
const cover = optional(z.enum(COVERS));
const face = wholeNumber(0, LIMITS.faces - 1);
const label = boundedText(LIMITS.label);
const line = wholeNumber(-LIMITS.length, LIMITS.length);

const count = z.prefault(
  z.strictObject({
    style: z.prefault(z.enum(['numbers', 'letters', 'doubled']), 'numbers'),
    start: z.prefault(line, 1),
    descending: z.prefault(z.boolean(), false),
    digits: z.prefault(wholeNumber(1, 6), 1),
  }),
  {},
);

const lattice = {
  ...point,
  dx: length,
  dy: length,
  lines: optional(colourSchema),
  loose: flag,
  edges: flag,
  corners: flag,
  numbering: optional(
    z.strictObject({
      first: z.prefault(z.enum(['column', 'row']), 'column'),
      separator: z.prefault(boundedText(8), ''),
      column: count,
      row: count,
      stagger: z.prefault(wholeNumber(-1, 1), 0),
      slant: z.prefault(wholeNumber(-1, 1), 0),
      shown: z.prefault(z.boolean(), false),
    }),
  ),
  cells: optional(
    boundedList(
      z.strictObject({ column: line, row: line, name: optional(name), colour: optional(colourSchema) }),
      1,
      LIMITS.cells,
    ),
  ),
};

const grid = oneOf(
  z.strictObject({
    type: z.literal('hex'),
    layout: z.prefault(
      z.strictObject({ orientation: z.enum(['flat', 'pointy']), parity: z.enum(['odd', 'even']) }),
      DEFAULT_LAYOUT,
    ),
    ...lattice,
  }),
  z.strictObject({ type: z.literal('square'), ...lattice }),
);

const area = z.strictObject({
  name: boundedText(LIMITS.name),
  outline: boundedList(z.strictObject(point), 3, LIMITS.corners),
  grid: optional(z.union([z.literal('board'), grid], { error: () => t('should be "board" or a grid') })),
  colour: optional(colourSchema),
});

const paper = z.prefault(colourSchema, PAPER);

const board = oneOf(
  z.strictObject({
    type: z.literal('map'),
    ...named,
    hexSize: z.prefault(between(5, 100), 19),
    map: frozenMapSchema,
    source: optional(mapSourceSchema),
  }),
  z.strictObject({
    type: z.literal('plain'),
    ...named,
    width: length,
    height: length,
    colour: paper,
    picture: optional(pictureId),
    grid: optional(grid),
    areas: listOf(area, LIMITS.areas),
    spots: listOf(z.strictObject({ name, ...point, reach: z.prefault(length, 10) }), LIMITS.areas),
    captions: listOf(
      z.strictObject({
        text: boundedText(LIMITS.note, 1),
        ...point,
        size: z.prefault(between(1, 200), 5),
        colour: z.prefault(colourSchema, '#241a12'),
      }),
      LIMITS.areas,
    ),
  }),
  z.strictObject({ type: z.literal('tray'), ...named, width: length, height: length, colour: paper }),
  z.strictObject({
    type: z.literal('track'),
    ...named,
    boxes: boundedList(boundedText(LIMITS.name), 1, LIMITS.boxes),
    boxSize: z.prefault(between(5, 200), 20),
    columns: z.prefault(wholeNumber(1, 100), 10),
    colour: paper,
  }),
);

const chart = z.strictObject({
  ...named,
  text: optional(boundedText(LIMITS.text)),
  rows: optional(boundedList(boundedList(boundedText(LIMITS.note), 1, 40), 1, 200)),
  picture: optional(z.strictObject({ id: pictureId, width: length, height: length })),
});

const kind = z.strictObject({
  ...named,
  side: optional(id),
  width: z.prefault(between(1, 2000), 15),
  height: z.prefault(between(1, 2000), 15),
  faces: boundedList(faceSchema, 1, LIMITS.faces),
  mask: optional(faceSchema),
  endless: flag,
  group: optional(name),
  copies: optional(wholeNumber(0, LIMITS.pile)),
});

const die = z.strictObject({
  ...named,
  colour: z.prefault(colourSchema, IVORY),
  faces: z.prefault(
    z.union([wholeNumber(2, LIMITS.dieFaces), boundedList(boundedText(LIMITS.label), 2, LIMITS.dieFaces)], {
      error: () =>
        t('should be a number from 2 to {most}, or a list of so many texts', { most: LIMITS.dieFaces }),
    }),
    6,
  ),
  count: z.prefault(wholeNumber(1, LIMITS.rolled), 1),
});

const contents = listOf(
  z.strictObject({ kind: id, count: z.prefault(wholeNumber(1, LIMITS.pile), 1) }),
  LIMITS.pile,
);

const placement = z.strictObject({
  kind: id,
  place: z.union([place, z.strictObject({ hand: id })], { error: placeFault }),
  face: optional(face),
  angle: optional(wholeNumber(0, 359)),
  label: optional(label),
  markers: optional(boundedList(id, 0, LIMITS.worn)),
  cover,
  keeper: optional(id),
});

export const tableShape = z.strictObject({
  name: z.string(),
  about: z.prefault(boundedText(LIMITS.about), ''),
  sides: boundedList(z.strictObject({ ...named, colour: colourSchema }), 1, LIMITS.sides),
  referee: z.prefault(z.boolean(), false),
  turns: listOf(boundedText(LIMITS.name), LIMITS.turns),
  boards: boundedList(board, 1, LIMITS.boards),
  charts: listOf(chart, LIMITS.charts),
  kinds: listOf(kind, LIMITS.kinds),
  markers: listOf(z.strictObject({ ...named, face: faceSchema }), LIMITS.markers),
  dice: listOf(die, LIMITS.dice),
  piles: listOf(
    z.strictObject({
      ...named,
      type: z.enum(['deck', 'cup']),
      back: optional(faceSchema),
      ordered: flag,
      contents,
    }),
    LIMITS.piles,
  ),
  setups: z.prefault(
    boundedList(
      z.strictObject({
        ...named,
        pieces: listOf(placement, LIMITS.pieces),
        piles: optional(boundedList(z.strictObject({ pile: id, contents }), 0, LIMITS.piles)),
      }),
      1,
      LIMITS.setups,
    ),
    () => [{ id: 'empty', name: 'Empty' }],
  ),
  setup: optional(id),
});

export const secretsShape = z.strictObject({
  key: keySchema,
  lifted: optional(z.literal(true)),
  table: z.unknown(),
});

const seat = wholeNumber(0, LIMITS.sides);
const move = wholeNumber(0, 1_000_000_000);
const pieces = boundedList(wholeNumber(1, 2_000_000_000), 1, LIMITS.atOnce);
const handling = { pieces, seen: optional(move) };
const destination = z.union([place, z.strictObject({ hand: seat })], {
  error: placeFault,
});

function input<const Type extends string, Fields extends z.core.$ZodLooseShape>(
  type: Type,
  fields: Fields,
): z.ZodMiniObject<z.core.util.Writeable<{ type: z.ZodMiniLiteral<Type> } & Fields>, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields });
}

export const inputShape = oneOf(
  input('move', { ...handling, to: boundedList(place, 1, LIMITS.atOnce), free: flag, cover }),
  input('take', { ...handling, hand: seat }),
  input('restack', { ...handling, to: z.enum(['top', 'bottom']) }),
  input('flip', { ...handling, face: optional(face) }),
  input('turn', { ...handling, by: wholeNumber(-359, 359) }),
  input('label', { ...handling, text: label }),
  input('mark', { ...handling, marker: id, on: z.prefault(z.boolean(), true) }),
  input('cover', { ...handling, cover: z.enum(COVERS), keeper: optional(seat) }),
  input('reveal', handling),
  input('mix', handling),
  input('remove', handling),
  input('put', { ...handling, pile: id, to: z.prefault(z.enum(['top', 'bottom', 'shuffled']), 'top') }),
  input('add', { kind: id, to: destination, cover }),
  input('draw', { pile: id, count: z.prefault(wholeNumber(1, LIMITS.atOnce), 1), to: destination, cover }),
  input('shuffle', { pile: id }),
  input('roll', {
    die: id,
    count: optional(wholeNumber(1, LIMITS.rolled)),
    plus: optional(wholeNumber(-999, 999)),
    reason: optional(boundedText(LIMITS.note)),
    secret: flag,
  }),
  input('clear-trails', { pieces: optional(pieces) }),
  input('end-turn', { turn: optional(z.strictObject({ number: move, side: seat })) }),
  input('bookmark', { text: boundedText(LIMITS.note, 1) }),
  input('take-back', { move }),
  input('end', { winners: boundedList(seat, 0, LIMITS.sides) }),
  input('play-on', {}),
  input('resign', {}),
);

export const signalShape = z.strictObject({
  pointer: optional(place),
  ruler: optional(z.strictObject({ from: place, to: place, sight: flag })),
  drag: optional(z.strictObject({ pieces, to: place })),
});
