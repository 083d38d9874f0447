import type { Point } from '../../../../kits/hex/index.ts';
import type { Editor } from '../state/editor.ts';

/** One press, from the pointer coming down. Whatever it has added to the history becomes one step afterwards. */
export interface Stroke {
  reach?(at: Point): void;
  /** `moved` is false for a tap. */
  finish?(moved: boolean): void;
  /** Called last, whether it finished or was cancelled. */
  end?(): void;
}

/** Points are on the hexes' plane. A stroke with no `reach` leaves dragging to move the map. */
export type Tool = (editor: Editor, at: Point, adds: boolean) => Stroke;
