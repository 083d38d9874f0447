import { lookupOf } from '../../../../maps/frozen/lookup.ts';
import { overview } from '../../../../maps/ui/previews.ts';
import { frame } from '../../../../ui/canvas/pen.ts';
import type { Pictures } from '../../../../ui/pictures.ts';
import { byId, openingOf, type Table } from '../../rules/table.ts';
import { shownTable } from '../../tables/shown.ts';
import { Counters } from './counters.ts';
import { paintGround, paperOf } from './ground.ts';
import { Images } from './images.ts';
import { lookOf } from './looks.ts';

/** Beyond this enlargement, too little of a long map would be left. */
const MOST_CROPPED = 1.6;
/** After so many milliseconds the rest of the pieces are plain squares. */
const PIECES_MS = 60;

/** The first board, with the pieces that start on it in everyone's sight. */
export function paintPreview(
  canvas: HTMLCanvasElement,
  stored: Table,
  width: number,
  pictures: Pictures,
): void {
  const pen = Object.assign(canvas, { width, height: Math.round(0.8 * width) }).getContext('2d')!;
  const table = shownTable(stored);
  const board = table.boards[0];
  if (!board) return;
  const [paper, counters] = [paperOf(board), new Counters(new Images(pictures))];
  const fits = [canvas.width / paper.width, canvas.height / paper.height];
  const scale = Math.min(Math.max(...fits), (board.type === 'map' ? MOST_CROPPED : 1) * Math.min(...fits));
  const framing = {
    x: (canvas.width - paper.width * scale) / 2 - paper.x * scale,
    y: (canvas.height - paper.height * scale) / 2 - paper.y * scale,
    scale,
  };
  const kinds = byId(table.kinds);
  frame(pen, framing);

  const paint = (): void => {
    if (board.type === 'map') {
      const whole = overview(
        lookupOf(board.map).sheet,
        Math.ceil(paper.width * scale),
        Math.ceil(paper.height * scale),
      );
      pen.drawImage(whole, paper.x, paper.y, paper.width, paper.height);
    } else paintGround(pen, board, paper, counters.images);
    const until = performance.now() + PIECES_MS;
    for (const { kind: id, place, face = 0, angle = 0, cover } of openingOf(table).pieces) {
      const kind = kinds.get(id);
      if (!kind || cover || !('board' in place) || place.board !== board.id) continue;
      const look = lookOf(kind.faces[face] ?? kind.faces[0]!, kind, { angle });
      counters.prepare(look, scale, until);
      counters.paint(pen, framing, look, place);
    }
  };
  // The first painting asks for the pictures that the second needs.
  paint();
  void counters.images.settled().then(paint);
}
