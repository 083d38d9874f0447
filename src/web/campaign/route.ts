import { type Chapter, type Stage, type Stars, starsOf } from '../../core/campaign.ts';
import type { Game } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';
import { grouped } from '../../core/lists.ts';
import type { Summary } from '../base/storage/saved-play.ts';
import { tableOfLevel } from '../play/levels/listing.ts';

/** A stage in its place. `number` runs from 1 through the whole campaign, and `chapter` from 0. */
export type Stop = Stage & { readonly number: number; readonly chapter: number };

export const MOST_STARS = 3;

/** A game's campaign, and the way from its stages to their levels and tables. */
export class Route {
  readonly chapters: readonly Chapter[];
  readonly stops: readonly Stop[];
  readonly #game: Game;
  /** Making a level takes a moment, so each waits until it is asked for. */
  readonly #tables = new Map<Stop, string>();

  constructor(game: Game, chapters: readonly Chapter[]) {
    this.#game = game;
    this.chapters = chapters;
    this.stops = chapters
      .flatMap(({ stages }, chapter) => stages.map((stage) => ({ ...stage, chapter })))
      .map((stage, index) => ({ ...stage, number: index + 1 }));
  }

  stopsIn(chapter: number): Stop[] {
    return this.stops.filter((stop) => stop.chapter === chapter);
  }

  levelOf(stop: Stop): Json {
    return this.#game.levels[stop.level]!;
  }

  tableOf(stop: Stop): string {
    if (!this.#tables.has(stop)) this.#tables.set(stop, tableOfLevel(this.#game, this.levelOf(stop)));
    return this.#tables.get(stop)!;
  }

  stopAt(table: string): Stop | undefined {
    return this.stops.find((stop) => this.tableOf(stop) === table);
  }
}

/** How far some plays have come. Nothing of it is stored, so it follows them through an import or a sync. */
export class Progress {
  readonly #route: Route;
  readonly #wins: ReadonlyMap<string, Summary[]>;

  constructor(route: Route, plays: readonly Summary[]) {
    this.#route = route;
    this.#wins = grouped(
      plays.filter(({ won }) => won),
      ({ table }) => table,
    );
  }

  winsAt(stop: Stop): Summary[] {
    // A newcomer's map need not make every level.
    return this.#wins.size === 0 ? [] : (this.#wins.get(this.#route.tableOf(stop)) ?? []);
  }

  starsAt(stop: Stop): Stars {
    return this.winsAt(stop)
      .map((win) => starsOf(win, stop))
      .reduce((best, stars) => (stars > best ? stars : best), 0);
  }

  starsIn(stops: readonly Stop[]): number {
    return stops.reduce((sum, stop) => sum + this.starsAt(stop), 0);
  }

  hasWon(stops: readonly Stop[]): boolean {
    return stops.every((stop) => this.starsAt(stop) > 0);
  }

  /** The first level from this one on that has not been won, or else the first that was passed over. */
  nextFrom({ number }: Stop): Stop | undefined {
    const { stops } = this.#route;
    return [...stops.slice(number - 1), ...stops.slice(0, number - 1)].find(
      (stop) => this.starsAt(stop) === 0,
    );
  }
}

export type Milestone = 'chapter' | 'campaign' | 'every-star';

/** The greatest thing that one more win at a stop has completed. */
export function milestoneOf(
  route: Route,
  stop: Stop,
  before: Progress,
  after: Progress,
): Milestone | undefined {
  if (after.starsAt(stop) === before.starsAt(stop)) return undefined;
  const isFirstWin = before.starsAt(stop) === 0;
  if (after.starsIn(route.stops) === MOST_STARS * route.stops.length) return 'every-star';
  if (isFirstWin && after.hasWon(route.stops)) return 'campaign';
  return isFirstWin && after.hasWon(route.stopsIn(stop.chapter)) ? 'chapter' : undefined;
}
