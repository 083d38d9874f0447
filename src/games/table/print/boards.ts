// Boards on paper: at true size over several sheets, and on one sheet with a set-up's pieces.
import { t } from '../../../core/language.ts';
import { grouped } from '../../../core/lists.ts';
import { withCommas } from '../../../core/words.ts';
import { boxRound, type Rect } from '../../../kits/hex/index.ts';
import { drawMap, FULL_DETAIL } from '../../../maps/drawing/draw.ts';
import { placeNames } from '../../../maps/drawing/names/place.ts';
import { grown, PackedSheet } from '../../../maps/drawing/packed-sheet.ts';
import { sheetOfFrozen } from '../../../maps/frozen/freeze.ts';
import { IN_MM } from '../../../maps/pictures/pdf/front.ts';
import type { Page } from '../../../maps/pictures/pdf/pages.ts';
import { drawMargins } from '../../../maps/pictures/pdf/pdf.ts';
import { fewestSheets, MARGIN, partOf, sheetCount, tilingsOf } from '../../../maps/pictures/pdf/sheets.ts';
import { printable } from '../../../maps/drawing/text.ts';
import { drawBoard } from '../drawing/draw-board.ts';
import { placeName, planeOf, sizeOf } from '../rules/places.ts';
import { type Board, byId, type Opening, type Placement, type Size, type Table } from '../rules/table.ts';
import { Flow } from './flow.ts';
import { type Printer, TOP } from './printer.ts';

/** Draws a part of a board with its corner at `x` and `y`, at a share of its true size. */
type Painter = (page: Page, part: Rect, share: number, x: number, y: number) => void;

/** Below this many millimetres, a hex's number cannot be read. */
const NUMBERED_FROM = 8;
/** Each piece of a stack lies so far from the one below, as a share of its width, up to a few deep. */
const [STACK_STEP, STACK_DEPTH] = [0.12, 3];
/** Millimetres of board that are shown round the pieces. */
const AROUND = 40;

function painterOf(printer: Printer, board: Board): Painter {
  const clipped = ({ width, height }: Rect, share: number, x: number, y: number): Rect => ({
    x,
    y,
    width: width * share,
    height: height * share,
  });
  if (board.type !== 'map')
    return (page, part, share, x, y) =>
      page(
        { mm: share, x: x - part.x * share, y: y - part.y * share, clip: clipped(part, share, x, y) },
        (pen) => drawBoard(pen, board, { part, picture: (id, box) => printer.picture(pen, id, box) }),
      );
  const [packed, plane, size] = [new PackedSheet(sheetOfFrozen(board.map)), planeOf(board), board.hexSize];
  return (page, part, share, x, y) => {
    const box = {
      x: plane.x + part.x / size,
      y: plane.y + part.y / size,
      width: part.width / size,
      height: part.height / size,
    };
    const mm = share * size;
    const numbers = mm >= NUMBERED_FROM;
    // A small map has as much detail as a screen would show, with five pixels to the millimetre.
    const scale = numbers ? FULL_DETAIL : 5 * mm;
    page({ mm, x: x - box.x * mm, y: y - box.y * mm, clip: clipped(part, share, x, y) }, (pen) =>
      drawMap(pen, packed, box, { scale, numbers, names: placeNames(packed, scale, numbers) }),
    );
  };
}

export function addBoards(printer: Printer): void {
  for (const board of printer.table.boards) {
    const paint = painterOf(printer, board);
    const tiling = fewestSheets(tilingsOf(sizeOf(board), [printer.paper.width, printer.paper.height]));
    for (let index = 0; index < sheetCount(tiling); index++)
      printer.add(tiling.page, undefined, (page) => {
        paint(page, partOf(tiling, index), 1, MARGIN, MARGIN);
        page(IN_MM, (pen) =>
          drawMargins(pen, tiling, index, printable(`${printer.table.name} · ${board.name}`)),
        );
      });
  }
}

/** A map of each board that pieces start on, and a list for what the maps cannot show. */
export function addSetups(printer: Printer): void {
  const { table } = printer;
  const painters = new Map<Board, Painter>();
  for (const setup of table.setups) {
    for (const board of table.boards) {
      const pieces = setup.pieces.filter(({ place }) => 'board' in place && place.board === board.id);
      // The list is enough for trays and tracks.
      if (pieces.length === 0 || board.type === 'tray' || board.type === 'track') continue;
      if (!painters.has(board)) painters.set(board, painterOf(printer, board));
      addSetupMap(printer, `${setup.name}: ${board.name}`, board, painters.get(board)!, pieces);
    }
    if (setup.pieces.length === 0) continue;
    const flow = new Flow(printer, t('{setup}: where the pieces start', { setup: setup.name }));
    flow.rows([[t('Piece'), t('Side'), t('Place'), t('How')], ...listOf(table, setup)]);
    flow.finish();
  }
}

function addSetupMap(
  printer: Printer,
  heading: string,
  board: Board,
  paint: Painter,
  pieces: readonly Placement[],
): void {
  const [kinds, below] = [byId(printer.table.kinds), new Map<string, number>()];
  const part = partInUse(board, pieces, printer.paper);
  const sideways = { width: printer.paper.height, height: printer.paper.width };
  const paper = shareOn(sideways, part) > shareOn(printer.paper, part) ? sideways : printer.paper;
  const share = shareOn(paper, part);
  const x = (paper.width - share * part.width) / 2;
  printer.add(paper, heading, (page) => {
    paint(page, part, share, x, TOP);
    page({ mm: share, x: x - share * part.x, y: TOP - share * part.y }, (pen) => {
      for (const { kind: id, place, face = 0 } of pieces) {
        if (!('board' in place)) continue;
        const [kind, key] = [kinds.get(id)!, `${place.x} ${place.y}`];
        const lift = Math.min(below.get(key) ?? 0, STACK_DEPTH) * STACK_STEP * Math.min(15, kind.width);
        below.set(key, (below.get(key) ?? 0) + 1);
        const { width, height, faces } = kind;
        const box = { x: place.x - width / 2 + lift, y: place.y - height / 2 - lift, width, height };
        printer.face(pen, faces[face]!, box, true);
      }
    });
  });
}

function shareOn(paper: Size, { width, height }: Size): number {
  return Math.min(1, (paper.width - 2 * MARGIN) / width, (paper.height - TOP - MARGIN) / height);
}

/** All of the board, unless that would make the pieces much smaller. Then it is the part that has them. */
function partInUse(board: Board, pieces: readonly Placement[], paper: Size): Rect {
  const whole = { x: 0, y: 0, ...sizeOf(board) };
  if (shareOn(paper, whole) > 0.6) return whole;
  const used = grown(boxRound(pieces.flatMap(({ place }) => ('board' in place ? [place] : []))), AROUND);
  const [x, y] = [Math.max(0, used.x), Math.max(0, used.y)];
  const right = Math.min(whole.width, used.x + used.width);
  const bottom = Math.min(whole.height, used.y + used.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Like pieces that lie alike share a row. */
function listOf(table: Table, { pieces }: Opening): string[][] {
  const [kinds, sides, markers] = [byId(table.kinds), byId(table.sides), byId(table.markers)];
  const howOf = ({ kind, face = 0, angle = 0, label, markers: worn = [], cover }: Placement): string =>
    withCommas([
      face > 0 &&
        (kinds.get(kind)!.faces.length === 2 ? t('flipped') : t('face {number}', { number: face + 1 })),
      angle > 0 && t('turned {degrees}°', { degrees: angle }),
      label && t('“{text}”', { text: label }),
      ...worn.map((marker) => markers.get(marker)!.name),
      cover && { masked: t('masked'), hidden: t('hidden'), down: t('face down') }[cover],
    ]);
  const whereOf = ({ place }: Placement): string =>
    'hand' in place
      ? t('{side}’s hand', { side: sides.get(place.hand)!.name })
      : placeName(table.boards, place);
  return Array.from(grouped(pieces, (piece) => `${piece.kind} ${howOf(piece)}`).values(), (alike) => {
    const { name, side = '' } = kinds.get(alike[0]!.kind)!;
    const places = Array.from(grouped(alike, whereOf), ([where, { length }]) =>
      length > 1 ? `${where} ×${length}` : where,
    );
    return [name, sides.get(side)?.name ?? '', withCommas(places), howOf(alike[0]!)];
  });
}
