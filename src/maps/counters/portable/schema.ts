import * as z from 'zod/mini';
import { phrase } from '../../../core/language.ts';
import { boundedText, checked } from '../../../core/parser.ts';
import { pictureId } from '../../../core/pictures/ids.ts';
import { colourSchema } from '../../frozen/portable/schema.ts';
import {
  CHESS_SYMBOLS,
  type CounterFace,
  FACE_LIMITS,
  type FaceSymbol,
  MAP_SYMBOL,
  MARKER_SYMBOLS,
  SHAPES,
  UNIT_SIZES,
  UNIT_SYMBOLS,
} from './face.ts';

const optional = z.exactOptional;
const OWN_SYMBOLS = new Set<unknown>([...UNIT_SYMBOLS, ...CHESS_SYMBOLS, ...MARKER_SYMBOLS]);
const MAP_SYMBOL_NAME = new RegExp(`^${MAP_SYMBOL}[a-z][a-z\\d-]{0,39}$`);

function isFaceSymbol(value: unknown): value is FaceSymbol {
  return OWN_SYMBOLS.has(value) || (typeof value === 'string' && MAP_SYMBOL_NAME.test(value));
}

export const faceSchema: z.ZodMiniType<CounterFace> = z.strictObject({
  shape: optional(z.enum(SHAPES)),
  colour: optional(colourSchema),
  ink: optional(colourSchema),
  symbol: optional(checked<FaceSymbol>(isFaceSymbol, phrase('a symbol, such as infantry, knight or flag'))),
  symbolColour: optional(colourSchema),
  unitSize: optional(z.enum(UNIT_SIZES)),
  name: optional(boundedText(FACE_LIMITS.name)),
  figures: optional(boundedText(FACE_LIMITS.figures)),
  left: optional(boundedText(FACE_LIMITS.corner)),
  right: optional(boundedText(FACE_LIMITS.corner)),
  text: optional(boundedText(FACE_LIMITS.text)),
  reduced: optional(z.boolean()),
  picture: optional(pictureId),
});
