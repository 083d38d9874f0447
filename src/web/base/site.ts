import type { LoadGame } from '../../core/contract.ts';
import type { GameBox } from '../../ui/contract.ts';
import type { LevelStore } from './storage/level-store.ts';
import type { PlayStore } from './storage/play-store.ts';
import type { Backstage } from './work/workers.ts';

/** What every page is given. */
export type Site = {
  readonly boxes: readonly GameBox[];
  readonly loadGame: LoadGame;
  readonly plays: PlayStore;
  readonly levels: LevelStore;
  readonly backstage: Backstage;
};
