import type { LoadGame } from '../../core/contract.ts';
import type { GameBox } from '../../ui/contract.ts';
import type { LevelStore } from './storage/level-store.ts';
import type { PlayStore } from './storage/play-store.ts';
import type { Workers } from './work/workers.ts';

/** A file, or a folder that was dropped. */
export type Dropped = File | FileSystemEntry;

/** What every page is given. A feature adds to this interface what it needs from those above it. */
export interface Site {
  readonly boxes: readonly GameBox[];
  readonly loadGame: LoadGame;
  readonly plays: PlayStore;
  readonly levels: LevelStore;
  readonly workers: Workers;
  /** Takes files to the page where they belong. `otherwise` is what one that no reader takes is held to be. */
  readonly openFiles: (files: readonly Dropped[], otherwise?: { readonly is: 'map' }) => void;
}

/** The server may name a game that this page lacks. */
export function titleOf({ boxes }: Pick<Site, 'boxes'>, gameId: string): string {
  return boxes.find(({ id }) => id === gameId)?.title ?? gameId;
}
