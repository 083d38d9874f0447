import type { Recording } from '../core/contract.ts';
import type { Json } from '../core/json.ts';

export type ArchivedReplay<Summary = Json> = {
  /** The file's path within the folder. No two are alike. */
  readonly name: string;
  /** Milliseconds since 1970: when the file says it was played, or else when it was last changed. */
  readonly playedAt: number;
  readonly summary: Summary;
  /** The addresses of its replay and its review. */
  readonly watch: string;
  readonly review: string;
};

/** A game's part in showing many replays as one. The page finds, reads and keeps the files. */
export interface Archive<Summary = Json> {
  /** Raise it when summaries change, and those that were kept are dropped. */
  readonly version: number;
  /** `coach` is the game's own, in a worker. */
  summarise(
    recording: Recording,
    coach: (recording: Recording, question: Json) => Promise<Json>,
  ): Promise<Summary>;
  /** The replays come oldest first, and as the same array whenever the same archive is shown. Returns its cleanup. */
  view(host: HTMLElement, replays: readonly ArchivedReplay<Summary>[]): () => void;
}
