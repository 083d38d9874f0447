import type { ComponentChildren, VNode } from 'preact';
import type { Json } from '../../../core/json.ts';
import type { Summary } from '../../base/storage/saved-play.ts';
import type { KeptPlay } from './kept-play.ts';

/** What a campaign makes its own end screen from. */
export type EndParts = {
  readonly play: Summary;
  readonly others: readonly Summary[];
  readonly headline: string;
  /** Whether it was won just now, and not opened again. */
  readonly isFresh: boolean;
  /** The usual screen's verdicts and figures, and all of its buttons but the first. */
  readonly details: ComponentChildren;
  readonly buttons: ComponentChildren;
  readonly onPlay: (level: Json) => void;
  readonly onMap: () => void;
  readonly onPutAside: () => void;
};

/** A game's campaign, as its table shows it. */
export interface Journey {
  /** The ids of the built-in levels that its map shows. */
  readonly levels: ReadonlySet<string>;
  /** The level to open for a player who comes back, and had last chosen this one. */
  goOnFrom(level: Json): Promise<Json>;
  /** Whether this is a play of one of its levels, and the player has since won another. */
  isLeftBehind(play: Summary, plays: readonly Summary[]): boolean;
  map(table: string, onChoose: (level: Json) => void): VNode;
  /** Undefined if the table is not that of one of its levels. */
  stageAt(table: string): { lesson(kept: KeptPlay): VNode; ending(parts: EndParts): VNode } | undefined;
}
