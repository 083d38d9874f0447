// `pastimery/ui`: types alone. Whatever is exported here must keep working in every later release.
export type { Cleanup, GameUi, Guide, Port, Room } from './contract.ts';

/** What a package's main module exports as `box`, for its game to be played in browsers. */
export type Box = {
  readonly title: string;
  readonly blurb: string;
  /** It holds `game.js`, `ui.js`, perhaps `ui.css`, and all that those load. Anyone may read what is in it. */
  readonly folder: URL;
  /** The name of a 4:3 picture in that folder. */
  readonly picture: string;
  /** Whether its `ui` has a workshop. */
  readonly designed?: boolean;
};
