import type { FunctionComponent } from 'preact';
import type { Game } from '../../core/contract.ts';
import type { Day } from '../../core/daily.ts';
import type { Json } from '../../core/json.ts';
import type { Play } from '../../core/play.ts';
import type { GameUi } from '../../ui/contract.ts';
import type { Workshop } from '../../ui/designer.ts';
import type { OnDemand } from '../base/page/on-demand.tsx';
import type { Site } from '../base/site.ts';
import type { Label, Summary } from '../base/storage/saved-play.ts';
import type { Journey } from './live/journey.ts';
import type { KeptPlay } from './live/kept-play.ts';
import type { Opening } from './live/opening.ts';
import type { Session } from './live/session.ts';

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
