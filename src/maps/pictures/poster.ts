// The whole map on one page, with its title and legend below: what SVG and PNG show.
import { overlap, type Rect } from '../../kits/hex/index.ts';
import { drawMap, type Look } from '../drawing/draw.ts';
import { drawLegend, ENTRY, legendOf } from '../drawing/legend.ts';
import { PenPath, type MapPen } from '../drawing/pen.ts';
import { grown, type PackedSheet } from '../drawing/packed-sheet.ts';
import { widthOf } from '../drawing/text.ts';
import { captionLines, headingOf, scaleNote } from './picture.ts';

export type Poster = {
  /** On the hexes' plane. */
  readonly box: Rect;
  /** All its words but the map's own. */
  readonly words: readonly string[];
  draw(pen: MapPen, part: Rect, look: Look): void;
};

const BORDER = 0.5;
const NOTE = { size: 0.42, leading: 0.7 };

export function posterOf(packed: PackedSheet, withLegend: boolean): Poster {
  const { paper, sheet, theme } = packed;
  const { ink } = theme;
  const entries = withLegend ? legendOf(packed) : [];
  const heading = headingOf(sheet);
  const width = Math.max(paper.width, 2 * ENTRY.width);
  const left = paper.x - (width - paper.width) / 2;
  const size = Math.min(0.6 + width / 80, (width - 0.5) / widthOf(heading));
  const columns = Math.floor(width / ENTRY.width);
  const top = paper.y + paper.height;
  const notes = [scaleNote(sheet), ...captionLines(sheet, (width - 0.6) / NOTE.size)].filter(Boolean);
  const legendTop = top + 1.6 * size + notes.length * NOTE.leading;
  const bottom = legendTop + Math.ceil(entries.length / columns) * ENTRY.height + 0.2;
  const framed = { x: left, y: paper.y, width, height: bottom - paper.y };
  const box = withLegend ? grown(framed, BORDER) : paper;
  const rectangle = ({ x, y, width: across, height }: Rect): PenPath =>
    new PenPath().box(x, y, across, height);

  return {
    box,
    words: withLegend ? [heading, ...notes, ...entries.map(({ name }) => name)] : [],
    draw(pen, part, look) {
      pen.fill(rectangle(grown(part, 1)), theme.paper);
      drawMap(pen, packed, part, look);
      if (!withLegend) return;
      pen.stroke(rectangle(grown(framed, 0.08)), { colour: ink, width: 0.02 });
      pen.stroke(rectangle(grown(framed, 0.2)), { colour: ink, width: 0.07 });
      if (!overlap(part, { ...box, y: top })) return;
      pen.write(heading, left + 0.3, top + 1.1 * size, {
        face: 'upright',
        size,
        colour: ink,
        align: 'start',
      });
      for (const [line, note] of notes.entries())
        pen.write(note, left + 0.3, legendTop - (notes.length - line - 0.5) * NOTE.leading, {
          face: 'italic',
          size: NOTE.size,
          colour: ink,
          align: 'start',
        });
      drawLegend(pen, entries, packed, left + 0.3, legendTop, columns, look.scale);
    },
  };
}
