import type { GameListing } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';

/** Each page's address, relative to the site's base. The build writes a file for each, so any host can serve it. */
const GAME_PAGES = ['play', 'scores', 'help'] as const;
const OTHER_PAGES = [
  '',
  'daily',
  'replay',
  'online',
  'settings',
  'maps',
  'maps/europe',
  'profile',
  'library',
  'link',
  'host',
  'series',
] as const;

export type SitePage = (typeof OTHER_PAGES)[number];
export type GamePage = (typeof GAME_PAGES)[number] | 'design';

export function allPages(games: readonly GameListing[]): string[] {
  return [
    ...OTHER_PAGES,
    ...GAME_PAGES.flatMap((page) => games.map(({ id }) => `${page}/${id}`)),
    ...games.filter(({ designer }) => designer).map(({ id }) => `design/${id}`),
  ];
}

export const HOME = './';
export const DAILY = 'daily';
export const SETTINGS = 'settings';
export const PROFILE = 'profile';
export const LIBRARY = 'library';
export const MAPS = 'maps';
export const NEW_MAP = 'maps#new';
export const EUROPE_MAP = 'maps/europe';
export const ONLINE = 'online';
export const HOST = 'host';
export const SERIES = 'series';
export const OPENED_REPLAY = 'replay#opened';
export const ARCHIVE = 'replay#archive';

export function gameAddress(page: GamePage, gameId: string): string {
  return `${page}/${gameId}`;
}

/** A level with rules of its own goes in the address whole, so the page needs nothing that is stored. */
export function helpAddress(gameId: string, level?: Json): string {
  const page = gameAddress('help', gameId);
  return level === undefined ? page : `${page}#level=${encodeURIComponent(JSON.stringify(level))}`;
}

export function levelsAddress(gameId: string): string {
  return `${gameAddress('play', gameId)}#levels`;
}

export function refereedScoresAddress(gameId: string, table: string): string {
  return `${gameAddress('scores', gameId)}#table=${encodeURIComponent(table)}&refereed`;
}

export function createAddress(gameId: string): string {
  return `${gameAddress('design', gameId)}#new`;
}

export function createOnMapAddress(gameId: string, mapId: string, variant?: string): string {
  return `${gameAddress('design', gameId)}#map=${mapId}${variant ? `&variant=${variant}` : ''}`;
}

export function dailyAddress(day: string): string {
  return `${DAILY}#day=${day}`;
}

export function playDailyAddress(gameId: string, day: string): string {
  return `${gameAddress('play', gameId)}#daily=${day}`;
}

export function resumeAddress(play: { game: string; id: string }): string {
  return `${gameAddress('play', play.game)}#play=${play.id}`;
}

export function replayAddress(play?: { id: string }): string {
  return play ? `replay#play=${play.id}` : 'replay';
}

export function sharedReplayAddress(recordingId: string): string {
  return `replay#recording=${recordingId}`;
}

export function mapAddress(id: string): string {
  return `${MAPS}#map=${id}`;
}

/** `first` is what to do on arriving. */
export function matchAddress(code: string, first?: 'sit' | 'start'): string {
  return `${ONLINE}#match=${code}${first ? `&${first}` : ''}`;
}

export function seriesAddress(code: string): string {
  return `${SERIES}#code=${code}`;
}

export function newMatchAddress(gameId: string): string {
  return `${ONLINE}#new=${gameId}`;
}
