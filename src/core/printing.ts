// How a game puts its levels on paper. The page and the command each bring the fonts and the pictures.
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

export interface Printing<Level> {
  readonly parts: readonly { readonly id: string; readonly name: string; readonly usual: boolean }[];
  /** How to put it through a printer. */
  readonly advice: string;
  /** Throws `BadInput`. */
  print(level: Level, job: PrintJob): Promise<Printed>;
}
