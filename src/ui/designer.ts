// What a game gives the designer shell, and what it gets back.
import type { Chapter } from '../core/campaign.ts';
import type { Json } from '../core/json.ts';
import type { Guide } from './guide.ts';
import type { Pictures, PictureShelf } from './pictures.ts';

/** A level being edited, as flat records: one for each peg, cell or setting. The key `name` is the shell's. */
export type Draft = Readonly<Record<string, Json>>;
/** Changes to some records. null deletes one. */
export type DraftChange = Draft;

/** Something that the maker should know. `keys` are the records that it is about. */
export type Finding = {
  /** A level with a fault cannot be saved, shared or published. */
  readonly tone: 'fault' | 'warning' | 'good';
  readonly text: string;
  readonly keys?: readonly string[];
  /** Whether the level cannot even be started until this is mended. */
  readonly blocks?: boolean;
};

/** A hex map that a level can be made on. `file` gives its .hexmap. */
export type LentMap = {
  /** It lasts as long as the map is on this device. */
  readonly id: string;
  /** What the list calls it, and what the map calls itself. */
  readonly title: string;
  readonly name: string;
  /** The id of the variant that was on the screen, if the maker came from this map. */
  readonly variant?: string | undefined;
  readonly file: () => Promise<Uint8Array>;
};

/** All that a designer's view can reach. The shell has the history, the saving and the play-testing. */
export interface Workbench<Report = Json> {
  /** Calls the listener now and after each change, until the function that it returns is called. */
  watch(listener: (draft: Draft, findings: readonly Finding[], report?: Report) => void): () => void;
  /** One gesture makes one patch, which is one step to undo. So are patches of one `run` that follow each other. */
  commit(patch: DraftChange, run?: string): void;
  /** Calls the listener on a reset, a save or a load: the time to close panels and drop a selection. */
  onClear(listener: () => void): () => void;
  onTheme(listener: () => void): () => void;
  /** Says something to a screen reader. */
  announce(text: string): void;
  /** Says something to everyone. */
  notify(text: string): void;
  readonly pictures: PictureShelf;
  /** The built-in map, and the player's own. */
  maps(): Promise<readonly LentMap[]>;
  /** Whether the maker has come from one of those to make a level on it. It is then the first. */
  readonly cameFromMap: boolean;
}

type Blank<Level> = { readonly label: string; readonly picture?: string; readonly level: Level };

export interface Designer<Level = Json, Report = Json> {
  /** What a new level starts from. With more than one, the maker is asked. `picture` is an address. */
  readonly blanks: readonly [Blank<Level>, ...Blank<Level>[]];
  /** In characters, if a saved level's name is held to less than the usual 1 to 40. */
  readonly nameLength?: { readonly least: number; readonly most: number };
  /** Alternative keys are separated by " or ". */
  readonly keys: readonly (readonly [keys: string, effect: string])[];
  open(level: Level): Draft;
  /** The view commits nothing illegal, so every draft builds. */
  build(draft: Draft, name: string): Level;
  /** Empties the board, and leaves its settings. A designer with no board has none. */
  reset?(draft: Draft): DraftChange;
  /** Asked after every edit. A draft with a fault is not play-tested. */
  problems(draft: Draft): readonly Finding[];
  /** Records of a draft that the play-tester never reads, so that it goes on while they are edited. */
  readonly trimmings?: readonly string[];
  /** Puts the report of the game's `playtester` into words. */
  findings(draft: Draft, report: Report): readonly Finding[];
  view(host: HTMLElement, bench: Workbench<Report>): () => void;
}

/** `warnings` say what was left out, each in a sentence. */
export type OpenedModule<Level = Json> = {
  readonly level: Level;
  readonly pictures: readonly { readonly id: string; readonly bytes: Uint8Array }[];
  readonly warnings: readonly string[];
};

/** @internal The built-in levels in chapters. The page draws their map, and works out stars from the stored plays. */
export interface Campaign<Level = Json> {
  readonly chapters: readonly Chapter[];
  /** Paints a chapter's scenery over the whole canvas, which has been sized and may have any shape. */
  paint(canvas: HTMLCanvasElement, scenery: string): void;
  /** As a workshop's `preview`, for the map's small round pictures, where that would be too fine. */
  medallion?(this: void, canvas: HTMLCanvasElement, level: Level, width: number): void;
}

/** What lists of levels need. The designer itself loads only when it is opened. */
export interface Workshop<Level = Json> {
  nameOf(level: Level): string;
  /** @internal What its levels are called, if not levels. Each message about one has a form for it. */
  readonly noun?: 'table';
  /** A few words for the level's card. */
  detailOf?(level: Level): string;
  /** Sizes the canvas to be about `width` pixels wide, and paints the level on it. A gallery has its own pictures. */
  preview?(canvas: HTMLCanvasElement, level: Level, width: number, pictures: Pictures): void;
  /** For levels that are whole games, each with its own rules and many deals. They are called games, and come in no order. */
  readonly gallery?: {
    /** A Preact element that fills its parent's width. The published types read this file, and users have no Preact. */
    picture(level: Level): object;
    guideOf(level: Level): Guide;
  };
  /** @internal */
  readonly campaign?: Campaign<Level>;
  /** @internal For a game with `modules`: draws whatever of one needs a page. It rejects if it is cancelled. */
  finishModule?(read: unknown, cancelled: AbortSignal): Promise<OpenedModule<Level>>;
  /** The level to edit, for a play of this setup. */
  remix(setup: Json): Level;
  open(): Promise<Designer<Level>>;
}
