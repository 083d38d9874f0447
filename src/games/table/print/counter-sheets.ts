// Counters at true size. Each sheet of fronts is followed by its backs, mirrored for a flip on the long edge.
import { quote } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import type { Rect } from '../../../kits/hex/index.ts';
import { groundOf } from '../../../maps/counters/draw-face.ts';
import type { CounterFace } from '../../../maps/counters/portable/face.ts';
import { INK } from '../../../maps/drawing/colours.ts';
import { type MapPen, PenPath } from '../../../maps/drawing/pen.ts';
import { drawRuler, IN_MM } from '../../../maps/pictures/pdf/front.ts';
import { type Block, boxOfTile, fitsOn, sheetsOf, type Tile, tilesOf } from './counter-layout.ts';
import type { Printer } from './printer.ts';

/** Millimetres: how far colour runs past a block, so that a cut or a back that is a little out shows no white. */
const BLEED = 1.2;
const MARK = { from: BLEED + 0.4, to: 4 };

export function addCounterSheets(printer: Printer): void {
  const { table, paper } = printer;
  const all = tilesOf(table);
  const large = new Set(all.filter((tile) => !fitsOn(paper, tile)).map(({ name }) => name));
  if (large.size > 0)
    printer.warnings.push(
      t('pieces that are larger than the paper are left out: {count}, such as {name}', {
        count: large.size,
        name: quote([...large][0]!),
      }),
    );
  const tiles = all.filter((tile) => fitsOn(paper, tile));
  const sheets = sheetsOf(tiles, paper);
  // If any has a back then every sheet has, or a printer would pair the wrong pages.
  const sides = tiles.some(({ back }) => back) ? (['fronts', 'backs'] as const) : (['fronts'] as const);
  for (const [index, blocks] of sheets.entries())
    for (const side of sides) {
      const heading = t(
        'Counters {number} of {all}{side, select, fronts {, fronts} backs {, backs} other {}}',
        { number: index + 1, all: sheets.length, side: sides.length > 1 ? side : 'only' },
      );
      const turned = (box: Rect): Rect =>
        side === 'backs' ? { ...box, x: paper.width - box.x - box.width } : box;
      printer.add(paper, heading, (page) =>
        page(IN_MM, (pen) => {
          for (const block of blocks) {
            const faces = block.tiles.map(
              (tile, at) =>
                [side === 'backs' ? backOf(tile) : tile.front, turned(boxOfTile(block, at))] as const,
            );
            drawBlock(printer, pen, faces);
            drawCuttingMarks(pen, { ...block, ...turned(block) }, side === 'fronts');
          }
          if (side === 'fronts') drawRuler(pen, paper.height - 6.5);
        }),
      );
    }
}

/** A piece with one face is plain behind, in its own colour. */
function backOf({ front, back }: Tile): CounterFace {
  return (
    back ?? {
      colour: front.picture ? '#ffffff' : groundOf(front),
      ...(front.shape && { shape: front.shape }),
    }
  );
}

function drawBlock(printer: Printer, pen: MapPen, faces: readonly (readonly [CounterFace, Rect])[]): void {
  // All the bleeds go first, so that only the outer ones still show.
  for (const beyond of [BLEED, 0])
    for (const [face, { x, y, width, height }] of faces)
      pen.fill(
        new PenPath().box(x - beyond, y - beyond, width + 2 * beyond, height + 2 * beyond),
        face.picture || !isCutStraight(face) ? '#ffffff' : groundOf(face),
      );
  for (const [face, box] of faces) printer.face(pen, face, box, !isCutStraight(face));
}

/** The others are cut or punched along their own edges. */
function isCutStraight({ shape }: CounterFace): boolean {
  return shape !== 'round' && shape !== 'hex';
}

/** The first cuts take the outer marks away, so fronts also have a small cross where tiles meet. */
function drawCuttingMarks(
  pen: MapPen,
  { x, y, width, height, columns, tiles }: Block,
  hasCrosses: boolean,
): void {
  const steps = (from: number, length: number, count: number): number[] =>
    Array.from({ length: count + 1 }, (_, at) => from + (length * at) / count);
  const [across, down] = [steps(x, width, columns), steps(y, height, Math.ceil(tiles.length / columns))];
  const [marks, crosses] = [new PenPath(), new PenPath()];
  for (const at of across)
    marks
      .move(at, y - MARK.to)
      .line(at, y - MARK.from)
      .move(at, y + height + MARK.from)
      .line(at, y + height + MARK.to);
  for (const at of down)
    marks
      .move(x - MARK.to, at)
      .line(x - MARK.from, at)
      .move(x + width + MARK.from, at)
      .line(x + width + MARK.to, at);
  for (const left of hasCrosses ? across : [])
    for (const top of down)
      crosses
        .move(left - 0.8, top)
        .line(left + 0.8, top)
        .move(left, top - 0.8)
        .line(left, top + 0.8);
  pen.stroke(marks, { colour: INK, width: 0.15 });
  pen.stroke(crosses, { colour: '#ffffff', width: 0.25 }, { colour: INK, width: 0.1 });
}
