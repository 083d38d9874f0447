import * as z from 'zod/mini';
import type { Json } from '../../../core/json.ts';
import { phrase } from '../../../core/language.ts';
import { checkFormat, parser } from '../../../core/parser.ts';
import { shallowJson } from './shallow-json.ts';

export const SETTINGS_FORMAT = 1;

export type Settings = {
  readonly format: typeof SETTINGS_FORMAT;
  /** A folder of `locales`, or "en". If it is empty or unknown, the browser's own languages decide. */
  readonly language: string;
  readonly theme: 'system' | 'light' | 'dark';
  readonly hand: 'left' | 'right';
  readonly effects: boolean;
  readonly music: boolean;
  /** Single-key shortcuts get in the way of speech input, so they can be switched off. */
  readonly shortcuts: boolean;
  /** Whether records and statistics are shown. They are kept either way. */
  readonly statistics: boolean;
  /** The games' own switches, keyed `game.option`. */
  readonly options: Readonly<Record<string, boolean>>;
  /** Choices of appearance that games share, such as the colour of a felt. */
  readonly looks: Readonly<Record<string, string>>;
  /** The level last chosen in each game. */
  readonly levels: Readonly<Record<string, Json>>;
};

export const DEFAULT_SETTINGS: Settings = {
  format: SETTINGS_FORMAT,
  language: '',
  theme: 'system',
  hand: 'right',
  effects: true,
  music: true,
  shortcuts: true,
  statistics: true,
  options: {},
  looks: {},
  levels: {},
};

const parseFields = parser(
  z.object({
    format: z.literal(SETTINGS_FORMAT),
    language: z.string(),
    theme: z.enum(['system', 'light', 'dark']),
    hand: z.enum(['left', 'right']),
    effects: z.boolean(),
    music: z.boolean(),
    shortcuts: z.boolean(),
    statistics: z.boolean(),
    options: z.record(z.string(), z.boolean()),
    looks: z.record(z.string(), z.string()),
    levels: z.record(z.string(), shallowJson),
  }),
);

/** A setting that is absent has its default, so adding one needs no new format. */
export function parseSettings(raw: unknown): Settings {
  checkFormat(raw, phrase('set of settings'), SETTINGS_FORMAT);
  return parseFields(Object.assign({}, DEFAULT_SETTINGS, raw));
}
