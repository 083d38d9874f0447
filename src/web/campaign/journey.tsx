import type { Game } from '../../core/contract.ts';
import type { GameUi } from '../../ui/contract.ts';
import type { Campaign, Workshop } from '../../ui/designer.ts';
import type { Site } from '../base/site.ts';
import type { Journey } from '../play/live/journey.ts';
import { tableOfLevel } from '../play/levels/listing.ts';
import { ChapterMap } from './chapter-map.tsx';
import { Lesson } from './lesson.tsx';
import type { Setting } from './parts.tsx';
import { Progress, Route } from './route.ts';
import { StageEnd } from './stage-end.tsx';

/** Undefined for a game that has no campaign. */
export function openJourney(site: Site, game: Game, ui: GameUi): Journey | undefined {
  const { workshop } = ui;
  return workshop?.campaign && journeyOf(site, game, ui, workshop, workshop.campaign);
}

function journeyOf(site: Site, game: Game, ui: GameUi, workshop: Workshop, campaign: Campaign): Journey {
  const route = new Route(game, campaign.chapters);
  const setting: Setting = { site, game, ui, workshop, campaign, route };
  return {
    levels: new Set(route.stops.map(({ level }) => level)),

    async goOnFrom(level) {
      // The table of a level that has yet to be generated would cost a slow deal.
      const stop = game.dealsAtOnce?.(level) ? route.stopAt(tableOfLevel(game, level)) : undefined;
      if (!stop) return level;
      const progress = new Progress(route, await site.plays.list(game.id));
      return route.levelOf(progress.nextFrom(stop) ?? stop);
    },

    isLeftBehind: ({ table, playedAt }, plays) =>
      route.stopAt(table) !== undefined &&
      plays.some((later) => later.won && later.playedAt > playedAt && route.stopAt(later.table)),

    map: (table, onChoose) => <ChapterMap setting={setting} here={route.stopAt(table)} onChoose={onChoose} />,

    stageAt(table) {
      const stop = route.stopAt(table);
      return (
        stop && {
          lesson: (kept) => <Lesson stop={stop} kept={kept} />,
          ending: (parts) => <StageEnd setting={setting} stop={stop} {...parts} />,
        }
      );
    },
  };
}
