import type { Difficulty } from './difficulty.ts';
import type { Json } from './json.ts';
import type { Printing } from './printing.ts';
import type { Below } from './random.ts';

/** Returns a checked copy, or throws `BadInput` on malformed or oversized data. */
export type Parser<T> = (raw: unknown) => T;

/** A player's place at the table, from 0. */
export type Seat = number;

/** How a play ended. A lost solitaire has no winners. */
export type Outcome = { readonly winners: readonly Seat[]; readonly score: number };

/** A game's own figures for one play, by name. */
export type Tally = Readonly<Record<string, number>>;

/** One input in a log: when it was made, in whole milliseconds of play, and by whom. */
export type Entry = readonly [at: number, seat: Seat, input: Json];

/** The save file, the replay and the score claim. */
export type Recording = {
  readonly format: number;
  readonly game: string;
  /** The version of the rules. */
  readonly version: number;
  readonly setup: Json;
  readonly log: readonly Entry[];
  /** The length of the play so far, in whole milliseconds. */
  readonly until: number;
  /** The player undid a move, asked the coach, or had tried the setup before. */
  readonly assisted: boolean;
};

/**
 * Frozen once released, because recordings depend on every result: a fix adds a version.
 * State is private and mutable. The platform never copies, stores or sends it.
 */
export interface Rules<Setup = Json, Input = Json, Scene = Json, State = unknown> {
  readonly version: number;
  readonly parseSetup: Parser<Setup>;
  readonly parseInput: Parser<Input>;
  seats(setup: Setup): number;
  start(setup: Setup): State;
  /** A fresh copy of what one seat may know; null is a spectator. Taken before every input, so keep it cheap. */
  scene(state: State, seat: Seat | null): Scene;
  /** A reason code, or undefined when the input is legal. It sees only the scene, so it cannot leak a secret. */
  refuse(scene: Scene, input: Input): string | undefined;
  apply(state: State, seat: Seat, input: Input): void;
  outcome(state: State): Outcome | undefined;
  /** For a game that moves by itself, in fixed steps. */
  readonly clock?: {
    readonly stepMs: number;
    running(state: State): boolean;
    step(state: State): void;
  };
  /** @internal For a long game with no clock, whose players look back through it. How many inputs there are is no secret. */
  readonly history?: {
    /** Inputs that are applied to either leave the other alone. Its cost must not grow with the log. */
    copy(state: State): State;
    /** What a seat may read about the inputs from `from` up to `to`, counted from 0. */
    lines(state: State, seat: Seat | null, from: number, to: number): readonly Json[];
  };
  /** @internal What a hand is doing between inputs, such as a drag. A match passes it on, and keeps none of it. */
  readonly signals?: {
    readonly parse: Parser<Json>;
    /** What one seat, or a spectator, may see of another's signal, if anything. */
    shown(state: State, from: Seat, to: Seat | null, signal: Json): Json | undefined;
  };
}

/** What another program's file holds: a setup, and a recording too if it is a replay. */
export type Imported = {
  readonly setup: Json;
  readonly recording?: Recording;
  /** When a replay was played, in milliseconds since 1970, if it says. */
  readonly playedAt?: number | undefined;
  /** Doubts that did not stop the file from being read. */
  readonly warnings: readonly string[];
};

/** Both methods throw `BadInput`. */
export interface FileFormats {
  readonly maxBytes: number;
  read(bytes: Uint8Array): Imported;
  /** A format is named by its files' extension. */
  write(format: string, recording: Recording): string | Uint8Array<ArrayBuffer>;
}

/** Other programs' files of a game's setups and replays. The page opens them by picker, drop and paste, and exports them. */
export interface GameFiles {
  /** Which formats are read, as a sentence. */
  readonly opens: string;
  readonly example: string;
  /** What to know about a setup that has been opened. */
  readonly opened: string;
  /** Each format that is written: its extension, its name, and what it keeps. */
  readonly exports: readonly (readonly [format: string, name: string, keeps: string])[];
  /** The names of replay files, which the replay page opens too. */
  readonly replays?: RegExp;
  /** On demand, since most plays need none of it. */
  load(): Promise<FileFormats>;
}

/** One way to order a table. Only a play that has a right to a record is put to it. */
export interface Ranking {
  readonly id: string;
  readonly name: string;
  readonly best: 'least' | 'most';
  /** Undefined if the play has no place here. It is asked of many plays at once, so it must not replay them. */
  measure(recording: Recording, score: number): number | undefined;
  /** A measure, or a sum of them, with its unit. */
  show(measure: number): string;
  /** What it takes to enter, in a sentence or two. Undefined if no play of this table can. */
  rule(table: string): string | undefined;
}

/** A table of each player's bests in other tables, added up. */
export type Sum = {
  readonly table: string;
  readonly name: string;
  /** The hardest last. */
  readonly parts: readonly string[];
};

export interface Rankings {
  /** Raise it when a measure changes, and a server measures its plays afresh. */
  readonly version: number;
  /** The first orders plays as `rank` does, and may admit fewer. A page shows it in sums, and the table itself elsewhere. */
  readonly all: readonly [Ranking, ...Ranking[]];
  readonly sums: readonly Sum[];
}

/** A guess at what the referee's play is doing. It is thrown away whenever a newer scene comes. */
export interface Foresight<Input = Json, Scene = Json> {
  apply(seat: Seat, input: Input): void;
  /** Returns false, and changes nothing, if the step would end the play or turns on a secret. */
  step(): boolean;
  scene(): Scene;
}

/** Free to improve: no replay depends on anything here except `id` and `rules`. */
export interface Game<Level = Json, Setup = Json, Input = Json, Scene = Json> {
  readonly id: string;
  /** Newest first; only the newest is dealt for. */
  readonly rules: readonly [Rules<Setup, Input, Scene>, ...Rules<Json, Json, Scene>[]];
  readonly undo: boolean;
  /** Whether a setup is meant to be met fresh, so that a second try at it counts as assisted. */
  readonly oneTry: boolean;
  /** The built-in levels. A new player gets the first. */
  readonly levels: Readonly<Record<string, Level>>;
  readonly parseLevel: Parser<Level>;
  /** @internal Whether its levels may name pictures, which then travel with them. Such a level may be larger too. */
  readonly pictured?: true;
  deal(level: Level, below: Below): Setup;
  /** The level that deals more setups like this one. */
  levelOf(setup: Setup): Level;
  /** The high-score table that a setup belongs to. Names that start with `daily ` are the platform's. */
  table(setup: Setup): string;
  /** @internal The table of every deal of a level, so that it can be listed without a slow deal. */
  tableOfLevel?(level: Level): string;
  /** A result's place in its table, compared number by number, lower first. Undefined sets no record. */
  rank(outcome: Outcome, recording: Recording): readonly number[] | undefined;

  // Dealing

  /** True if the deal takes well under a frame, so that a page need not wait for a worker. */
  dealsAtOnce?(level: Level): boolean;
  /** For a game that is dealt around the player's first move. */
  readonly lateDeal?: {
    /** A setup to show meanwhile. It must look like every deal of the level, and is never saved. */
    standIn(level: Level): Setup;
    /** The level to deal if this input calls for the deal. The inputs so far carry over to it. */
    settle(level: Level, input: Input): Level | undefined;
  };
  /**
   * The level of a daily challenge. Every deal of it must be winnable, and depend on nothing but its draws: not on
   * the time, the machine or the engine.
   */
  daily?(difficulty: Difficulty): Level;
  /** What setups share when they are one deal, if they may also say how they were come by. Without it, all of a setup. */
  dealOf?(setup: Setup): Json;

  // Records

  /** Figures to keep for the statistics, whether or not the play was finished. */
  tally?(scene: Scene): Tally;
  /** True while the player's time does not count yet. Without it, time counts from the start. */
  waiting?(scene: Scene): boolean;
  /** @internal Further orders of its tables, and sums of them. On demand, since a play needs none of it. */
  rankings?(): Promise<Rankings>;

  // The computer

  /** A computer player: it knows only what its seat sees. */
  choose?(scene: Scene, below: Below, strength?: string): Input | undefined;
  /** @internal How well it can be asked to play, each in a small word. The first is the default. Online matches store their places. */
  readonly strengths?: readonly string[];
  /** Hints, verdicts and reviews, in the game's own terms. It alone sees the secrets, through `retrace`. */
  coach?(recording: Recording, question: Json): Json;
  /** @internal For a game whose levels are designed. */
  readonly playtester?: {
    /** Tries to win the level, and reports in the game's own terms. */
    report(level: Level): Json;
    /** For a report that grows surer with more work: takes it a moment further, or gives undefined at its limit. */
    refine?(level: Level, report: Json): Json | undefined;
    /** Its win, or in a game of turns its finished game, with which the level can be published. */
    solve(level: Level): Recording | undefined;
  };

  // Other programs

  /** @internal */
  readonly files?: GameFiles;
  /** @internal Levels as text, in the game's own notation or another program's. */
  readonly levelText?: {
    /** Throws `BadInput`. */
    read(this: void, text: string): readonly Level[];
    /** A JSON file with two of these fields was meant for `read`, whatever is wrong with it. */
    readonly tellingFields?: readonly string[];
  };
  /** @internal Another program's zip files, each of which holds a whole level with its pictures. */
  readonly modules?: {
    /** Such as "a VASSAL module". */
    readonly called: string;
    /** A file with such a name was meant for `read`, whatever is wrong with it. */
    readonly names: RegExp;
    /** `read` runs in a worker, and throws `BadInput`. What it gives is for the workshop's `finishModule`. */
    load(): Promise<{ readonly maxBytes: number; read(bytes: Uint8Array): unknown }>;
  };

  // Paper

  /** @internal */
  readonly printing?: Printing;
  /** @internal Its levels can be played freely, and printed, as levels of the game with this id. `level` writes one. */
  readonly opensAs?: { readonly game: string; level(level: Level): Promise<Json> };

  // Online play

  /** What each seat is called, if they differ. */
  seatNames?(setup: Setup): readonly string[];
  /** @internal For a game that its players run themselves. A match may start with empty seats, and waits far longer for a move. */
  readonly openEnded?: {
    /** Those that see more than a side does. Once a match has begun, only its host can offer one. */
    spareSeats(setup: Setup): readonly Seat[];
    /** What a referee plays for a seat that nobody has, if the others wait on it. It is given a spectator's scene. */
    forEmptySeat(scene: Scene, seat: Seat): Input | undefined;
  };
  /** How near a racer is to winning, from 0 to 1. Rivals are shown it. */
  progress?(scene: Scene): number;
  /** For a game whose scene names its deal, by which it could be opened with hints: the scene that a match shows. */
  concealDeal?(scene: Scene): Scene;
  /**
   * For a real-time game: plays on from a scene alone, so that a view far from its referee need not wait. It must follow
   * the version of the rules that gave the scene.
   */
  foresee?(scene: Scene): Foresight<Input, Scene>;

  // Turns

  /** For a game of turns: which turn it is, and who has yet to move in it. It is given a spectator's scene. */
  turn?(scene: Scene): { readonly number: number; readonly awaited: readonly Seat[] };
  /** What a referee plays for each awaited seat when a turn's deadline passes. */
  readonly timeout?: Input;
}

/** Fetches a game's headless code on demand, or throws `BadInput` if there is no such game. */
export type LoadGame = (id: string) => Promise<Game>;

/** What is known of a game before any of it is loaded. */
export interface GameListing {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** Whether its game has a `daily` level. */
  readonly daily?: true;
  /** The release that added its daily challenge, unless that was the first. Earlier days are complete without it. */
  readonly dailyAddedIn?: string;
  /** For a game whose UI has a `workshop`. It gets a designer's page, and a place in the library. */
  readonly designer?: {
    /** For levels that are made on hex maps: the words of the button that leads here from a map's menu. */
    readonly fromMap?: string;
    /** The home page's words for its list and its designer, if its levels go by another name. */
    readonly buttons?: readonly [list: string, create: string];
  };
}

/**
 * A built-in game, as `manifest.ts` in its folder declares it. The page finds `ui/index.ts` and `ui/picture.*` there by
 * name, and the command `commands/index.ts`. An import of them here would put each in the other's bundle.
 */
export interface Manifest extends GameListing {
  /** Whether it has commands, which then go under `pastimery ID`. */
  readonly commands?: true;
  load(): Promise<{ readonly game: Game }>;
  /** Its `playable.ts`, if it has one: the game without `coach` and `choose`, for a page that should start sooner. */
  loadPlayable?(): Promise<{ readonly playable: Game }>;
}
