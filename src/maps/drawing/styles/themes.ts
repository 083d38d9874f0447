import type { MapStyle } from '../../document/meta.ts';
import { CLASSIC } from './classic.ts';
import { BLACK_INK } from './ink.ts';
import { PAINTED } from './painted.ts';
import type { Theme } from './theme.ts';

export const THEMES: Readonly<Record<MapStyle, Theme>> = {
  classic: CLASSIC,
  ink: BLACK_INK,
  painted: PAINTED,
};
