// How a game puts its levels on paper. The page and the command each bring the fonts and the pictures.
import type { Json } from './json.ts';

export type PrintJob = {
  /** Millimetres, upright. */
  readonly paper: readonly [width: number, height: number];
  /** The ids of those that are wanted. */
  readonly parts: readonly string[];
  readonly fonts: { readonly upright: Uint8Array; readonly italic: Uint8Array };
  /** As a PNG or a JPEG, which are all that a PDF takes. Undefined if it is not to be had. */
  readonly picture: (id: string) => Promise<Uint8Array | undefined>;
};

export type Printed = {
  readonly pdf: Uint8Array<ArrayBuffer>;
  /** For each part that was wanted, how many pages it took. */
  readonly pages: Readonly<Record<string, number>>;
  readonly warnings: readonly string[];
};

/** What a game that prints offers. */
export type Printing = {
  readonly parts: readonly { readonly id: string; readonly name: string; readonly usual: boolean }[];
  /** How to put it through a printer. */
  readonly advice: string;
};

/**
 * What such a game's `print/index.ts` exports as `print`. The worker finds it there by name, since an import in
 * `game.ts` would put a writer of PDFs in the package's library. It throws `BadInput`.
 */
export type Printer<Level = Json> = (level: Level, job: PrintJob) => Promise<Printed>;
export type LoadPrinter = (gameId: string) => Promise<Printer>;
