import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import type { Game } from '../../core/contract.ts';
import type { Day } from '../../core/daily.ts';
import type { Json } from '../../core/json.ts';
import type { Play } from '../../core/play.ts';
import type { GameUi } from '../../ui/contract.ts';
import type { Workshop } from '../../ui/designer.ts';
import type { OnDemand } from '../base/page/on-demand.tsx';
import type { Site } from '../base/site.ts';
import type { Label, Summary } from '../base/storage/saved-play.ts';
import type { KeptPlay } from './kept-play.ts';
import type { Opening } from './opening.ts';
import type { Session } from './session.ts';

/** What a campaign makes its own end screen from. */
export type EndParts = {
  readonly play: Summary;
  readonly others: readonly Summary[];
  readonly headline: string;
  /** Whether it was won just now, and not opened again. */
  readonly isFresh: boolean;
  /** The usual screen's verdicts and figures, and all of its buttons but the first. */
  readonly details: ComponentChildren;
  readonly buttons: ComponentChildren;
  readonly onPlay: (level: Json) => void;
  readonly onMap: () => void;
  readonly onPutAside: () => void;
};

/** A game's campaign, as its table shows it. */
export interface Journey {
  /** The ids of the built-in levels that its map shows. */
  readonly levels: ReadonlySet<string>;
  /** The level to open for a player who comes back, and had last chosen this one. */
  goOnFrom(level: Json): Promise<Json>;
  /** Whether this is a play of one of its levels, and the player has since won another. */
  isLeftBehind(play: Summary, plays: readonly Summary[]): boolean;
  map(table: string, onChoose: (level: Json) => void): VNode;
  /** Undefined if the table is not that of one of its levels. */
  stageAt(table: string): { lesson(kept: KeptPlay): VNode; ending(parts: EndParts): VNode } | undefined;
}

/** What the features above this one add to a play. The assembly hands them in. */
export interface Extras {
  /** The end screen's line on where a win stands among everyone's. */
  readonly Place: FunctionComponent<{ site: Site; kept: KeptPlay }>;
  /** Its line for a win that heads any of the game's further rankings. */
  readonly OtherRecords: FunctionComponent<{ site: Site; play: Summary; others: readonly Summary[] }>;
  /** The end screen's line for a daily challenge. */
  readonly DailyVerdict: FunctionComponent<{ play: Summary; others: readonly Summary[] }>;
  /** The levels to choose from, in a game that has a designer. */
  readonly DesignedLevels: OnDemand<{
    site: Site;
    game: Game;
    ui: GameUi;
    workshop: Workshop;
    current: Json;
    omit: ReadonlySet<string> | undefined;
    onChoose: (level: Json) => void;
  }>;
  loadDaily(): Promise<{
    openDaily(site: Site, game: Game, day: Day): Promise<Opening>;
    /** The daily challenge that a deal is, if it is one. */
    findDaily(
      site: Site,
      met: Play,
      isLink: boolean,
      claimed: Day | undefined,
    ): Promise<{ play: Play; daily: Label['daily'] } | undefined>;
  }>;
  loadCampaigns(): Promise<{ openJourney(site: Site, game: Game, ui: GameUi): Journey | undefined }>;
  loadLibrary(): Promise<{
    openPublished(site: Site, game: Game, id: string): Promise<Opening>;
    countPlays(session: Session): void;
  }>;
}

declare module '../base/site.ts' {
  interface Site {
    readonly extras: Extras;
  }
}
