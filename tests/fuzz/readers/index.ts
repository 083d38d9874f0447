// Every reader of data from outside. A new one needs a row in one of these.
import { GAME_FORMATS } from './game-formats.ts';
import { GAMES } from './games.ts';
import { GEOGRAPHY } from './geography.ts';
import { MAPS } from './maps.ts';
import { PLATFORM } from './platform.ts';
import { SPREADSHEET } from './spreadsheet.ts';
import { VASSAL } from './vassal.ts';

export const READERS = [
  ...GAMES,
  ...GAME_FORMATS,
  ...VASSAL,
  SPREADSHEET,
  ...MAPS,
  ...GEOGRAPHY,
  ...PLATFORM,
];
