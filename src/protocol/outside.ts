/** What a page is told of a game from another package. The server writes a list of these into each page. */
export type OutsideGame = {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly designed: boolean;
  /** Where its `game.js` and `ui.js` are, from the site's base. It ends with a slash. */
  readonly folder: string;
  /** The name of a file in that folder. */
  readonly picture: string;
  /** Whether there is a `ui.css` too. */
  readonly styled: boolean;
};
