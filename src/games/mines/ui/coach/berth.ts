import { Camera, type Extent } from '../../../../ui/viewport/camera.ts';

/**
 * Where the coach's words lie. `beside` and `under` take their room from the board's window. `margin` is beside a
 * board that need not move, and `over` is at the foot of the window, whatever is there.
 */
export type Berth = 'margin' | 'beside' | 'under' | 'over';

/** The room that a remark needs, in pixels. The style sheet gives it as much. */
const TALK = { width: 252, height: 96 };
/** In a lower window the cells would become too small. */
const LEAST_HEIGHT = 480;

/** `board` is in cells, and `scale` in pixels to the cell. */
export function berthFor(table: Extent, board: Extent, scale: number): Berth {
  const camera = new Camera(board);
  camera.resize(table, devicePixelRatio);
  const { fit } = camera;
  const [across, down] = [table.width - board.width * fit, table.height - board.height * fit];
  if (scale > fit || down >= 2 * TALK.height) return 'over';
  if (across >= 2 * TALK.width) return 'margin';
  if (across >= TALK.width) return 'beside';
  return table.height >= LEAST_HEIGHT ? 'under' : 'over';
}
