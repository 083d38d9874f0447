import type { GameListing, Recording, Seat, Tally } from '../core/contract.ts';
import type { Json } from '../core/json.ts';
import type { Result } from '../core/result.ts';
import type { Archive } from './archive.ts';
import type { Workshop } from './designer.ts';
import type { Guide, Pair } from './guide.ts';
import type { Pictures } from './pictures.ts';
import type { Effect } from './sound.ts';

export type Cleanup = () => void;

/** @internal One thing said in a match. */
export type ChatLine = {
  /** Later lines have higher ones. */
  readonly number: number;
  readonly name: string;
  /** Null for a host who only watches. */
  readonly seat: Seat | null;
  readonly text: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  /** How many inputs had been made. It is 0 in a game with no `history`, where that may be a secret. */
  readonly after: number;
};

/** All that a view can reach of a play, whether that is local, remote or a replay. */
export interface Port<Input = Json, Scene = Json> {
  /** The seats controlled from this device. A replay has none. */
  readonly seats: readonly Seat[];
  /** Calls the listener with the seat's scene now, and whenever it may have changed. */
  watch(seat: Seat | null, listener: (scene: Scene) => void): Cleanup;
  /** Resolves to the reason if the input is refused. */
  send(seat: Seat, input: Input): Promise<string | undefined>;
  /** @internal Milliseconds played, as of this moment. */
  time?(): number;
  /** For a game that moves by itself. */
  readonly clock?: {
    /** How far time has gone from the latest scene's step towards the next, from 0 to about 1. */
    between(): number;
    /** Makes time pass faster or slower. The same steps run, so no result changes. A referee's time cannot be changed. */
    pace?(rate: number): void;
  };
  /** Where other seats are on other devices: up to four numbers that the rules ignore, such as an aim. */
  readonly gestures?: {
    make(numbers: readonly number[]): void;
    /** The numbers come from another player's device, and may be anything. */
    watch(listener: (seat: Seat, numbers: readonly number[]) => void): Cleanup;
  };
  /** @internal Where other seats are on other devices, and the rules have `signals`. Only the latest of each moment is sent. */
  readonly signals?: {
    send(signal: Json): void;
    watch(listener: (seat: Seat, signal: Json) => void): Cleanup;
  };
  /** @internal Where the rules have a `history`. In a match it answers for this device's own seat, whichever is named. */
  readonly history?: {
    /** How many inputs the latest scene follows. */
    moves(): number;
    sceneAfter(seat: Seat | null, inputs: number): Promise<Scene>;
    /** About the inputs from `from` up to `to`, counted from 0. */
    lines(seat: Seat | null, from: number, to: number): Promise<readonly Json[]>;
    /** In a match: how many inputs had been made before the first that this player missed, until they move again. */
    readonly lastHere?: number | undefined;
  };
  /** @internal Only in a match. */
  readonly chat?: {
    /** Calls the listener with all the lines now, and whenever they change. */
    watch(listener: (lines: readonly ChatLine[]) => void): Cleanup;
    /** Resolves to the reason, in words, if it is refused. A spectator has none. */
    say?(text: string): Promise<string | undefined>;
  };
  /** @internal In a match: the name of the player in a seat, if anyone is there. */
  playerAt?(seat: Seat): string | undefined;
  /**
   * Only where this device keeps the play: what the view must remember of it besides its moves, such as who plays which
   * seat. Notes go wherever the saved play goes, and never into a recording or a link. A file may have put anything here.
   */
  readonly notes?: {
    read(): Json | undefined;
    write(notes: Json): void;
  };
  /** Only where this device holds the recording. Using any but `sceneAfter` during a play marks it assisted. */
  readonly help?: {
    ask(question: Json, signal: AbortSignal): Promise<Json>;
    /** The computer player's next input, chosen from the seat's scene alone. */
    choose(seat: Seat, signal: AbortSignal, strength?: string): Promise<Input | undefined>;
    rewind(inputs: number): void;
    /** What the seat saw when only so many inputs had been made. */
    sceneAfter(seat: Seat, inputs: number): Scene;
  };
}

export type PastPlay = Result & {
  readonly table: string;
  readonly assisted: boolean;
  readonly tally?: Tally;
  /** Null if it has no right to a record. */
  readonly rank?: readonly number[] | null;
};

/** What the page lends to a view. A view imports none of it, so a game built elsewhere gets the same. */
export interface Room {
  /** A place in the toolbar for the game's running figures. */
  readonly status: HTMLElement;
  /** A place in the toolbar, near the thumb, for the game's own buttons. */
  readonly tools: HTMLElement;
  /** The player's choice for one of the game's `options`. */
  option(name: string): boolean;
  /** Choices of appearance, kept with the player's settings and shared by all games. A file may have put any text here. */
  readonly looks: {
    read(name: string): string | undefined;
    write(name: string, choice: string): void;
  };
  /** Whether one key may do something that cannot be taken back. Speech input presses keys by accident. */
  shortcuts(): boolean;
  /** Calls the listener after an option or a look may have changed. */
  onOptions(listener: () => void): Cleanup;
  /** The player's other plays of this game that have ended. `here` are those in this play's high-score table. */
  earlier(): Promise<readonly (PastPlay & { readonly here: boolean })[]>;
  /** Calls the listener after the theme's CSS variables have changed. */
  onTheme(listener: () => void): Cleanup;
  /** @internal */
  readonly pictures: Pictures;
  sound(effect: Effect): void;
  /** Plays a note of the game's music, which the player can switch off by itself. */
  music(note: Effect): void;
  /** Says something to a screen reader. */
  announce(text: string): void;
  /** Gives the end screen a Review button, and returns what presses it. The screen is away until `review` settles. */
  offerReview(review: () => Promise<void>): () => void;
}

/** A switch in the game's menu. It changes how the game is handled, never its result. */
type Option = { readonly label: string; readonly hint: string; readonly initially: boolean };

export type { Guide, Pair };

/** A result of the player's own, or the little that a challenge tells of a rival's. */
export type Feat = Pick<PastPlay, 'ms' | 'score' | 'tally'> & { readonly rank: readonly number[] | null };

/** A game's browser module. */
export interface GameUi<Level = Json, Input = Json, Scene = Json> {
  readonly guide: Guide;
  /** @internal For a game whose levels are designed. The page then lists them, under the game's own chooser. */
  readonly workshop?: Workshop<Level>;
  /** @internal For a game that reads other programs' replays: what shows a folder of them as one. */
  archive?(): Promise<Archive>;
  readonly options: Readonly<Record<string, Option>>;
  /** Whether it plays music, and so has a switch for it in its menu. */
  readonly musical?: boolean;
  /** Whether giving up a play asks first. Otherwise it is done at once, and can be taken back. */
  readonly asksToRestart?: boolean;
  /** For a game against the clock, which then counts down. A play with no limit gives undefined. */
  timeLimitMs?(scene: Scene): number | undefined;
  /** Draws a play and turns gestures into inputs. It is mounted afresh for each play. */
  view(host: HTMLElement, port: Port<Input, Scene>, room: Room): Cleanup;
  /** Lets the player pick a level, starting from the present one. `inMatch` is true if it is for playing online. */
  chooser(host: HTMLElement, level: Level, begin: (level: Level) => void, inMatch?: boolean): Cleanup;
  /** A high-score table in words. The name must fit on a button. With a setup, it may name that one deal. */
  describe(table: string, setup?: Json): { readonly name: string; readonly detail: string };
  /** The one figure that a win is remembered by. Its unit may depend on the table. */
  brief(result: Feat, table?: string): string;
  /** The game's own statistics, from the plays of one table that have ended. */
  statistics?(plays: readonly PastPlay[], table: string): readonly Pair[];
  /** How long the view takes to play out the move that ended the game, if that is more than a moment. */
  lastMoveMs?(scene: Scene): number;
  /** The recording as it is best watched: with its secrets shown, say, or its long waits cut. */
  forWatching?(recording: Recording): Recording;
  /** What the end screen says. */
  ending(
    scene: Scene,
    result: Result,
    notes?: Json,
  ): {
    readonly headline: string;
    readonly figures: readonly Pair[];
    /** For a game between sides, which sets no records: whether anyone at this device won, and a line that says so. */
    readonly verdict?: { readonly text: string; readonly triumph: boolean };
  };
}

/** What a page has of a game, built in or not, before it loads it. */
export interface GameBox extends GameListing {
  /** The address of a 4:3 picture. */
  readonly picture: string;
  open(): Promise<GameUi>;
}
