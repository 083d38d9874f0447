// The map at a true size, on sheets that are put together after printing.
import { t } from '../../../core/language.ts';
import type { Sheet } from '../../document/sheet.ts';
import { drawMap, FULL_DETAIL } from '../../drawing/draw.ts';
import { PenPath, type MapPen } from '../../drawing/pen.ts';
import { type FontFiles, widthOf } from '../../drawing/text.ts';
import { headingOf, type Picture, type PictureOptions, type Progress } from '../picture.ts';
import { addFrontPages, drawFoot, IN_MM, NOTE } from './front.ts';
import { Pages } from './pages.ts';
import { MARGIN, OVERLAP, partOf, planPdf, sheetCount, type Tiling } from './sheets.ts';

export async function writePdf(
  sheet: Sheet,
  fonts: FontFiles,
  options: PictureOptions = {},
  progress?: Progress,
): Promise<Picture> {
  const plan = planPdf(sheet, options);
  const { packed, numbers, names } = plan;
  const heading = headingOf(sheet);
  const pages = new Pages(heading, fonts);
  if (plan.legend === 'front') addFrontPages(pages, plan);
  const front = pages.count;

  const mm = plan.hexMm;
  // A PDF viewer draws no line thinner than a pixel, so fine white lines on small hexes would rub out all that is hidden.
  const veilScale = Math.min(FULL_DETAIL, Math.max(packed.theme.motifsFrom, 4 * mm));
  const look = { scale: FULL_DETAIL, veilScale, numbers, names };
  for (let index = 0; index < sheetCount(plan); index++) {
    const part = partOf(plan, index);
    const box = {
      x: packed.paper.x + part.x / mm,
      y: packed.paper.y + part.y / mm,
      width: part.width / mm,
      height: part.height / mm,
    };
    pages.add(plan.page.width, plan.page.height, (page) => {
      const clip = { ...part, x: MARGIN, y: MARGIN };
      page({ mm, x: MARGIN - box.x * mm, y: MARGIN - box.y * mm, clip }, (pen) =>
        drawMap(pen, packed, box, look),
      );
      if (plan.legend === 'foot') drawFoot(page, plan);
      else page(IN_MM, (pen) => drawMargins(pen, plan, index, heading));
    });
    progress?.((index + 1) / sheetCount(plan));
  }
  return { bytes: await pages.finish(front), warnings: [...plan.warnings, ...pages.warnings] };
}

/** The sheet's number, and for each neighbour its number and a pair of marks down the middle of the band that they share. */
export function drawMargins(pen: MapPen, plan: Tiling, index: number, heading: string): void {
  const { width, height } = partOf(plan, index);
  const [right, bottom] = [MARGIN + width, MARGIN + height];
  const { columns } = plan;
  const small = { ...NOTE, size: 2.6, align: 'middle' } as const;
  const marks = new PenPath();
  // Cutting takes some of the margins away, so each join has crosses on the map too.
  const crosses = new PenPath();
  const cross = (x: number, y: number): void =>
    void crosses
      .move(x - 1.5, y)
      .line(x + 1.5, y)
      .move(x, y - 1.5)
      .line(x, y + 1.5);
  const mark = (x: number, y: number, dx: number, dy: number): void => {
    marks.through([x, y, x + 3 * dx - dy, y + 3 * dy - dx, x + 3 * dx + dy, y + 3 * dy + dx]).close();
  };
  const upright = (x: number, other: number, labelX: number): void => {
    mark(x, MARGIN, 0, -1);
    mark(x, bottom, 0, 1);
    for (const y of [MARGIN + OVERLAP / 2, bottom - OVERLAP / 2]) cross(x, y);
    pen.write(String(other + 1), labelX, MARGIN + height / 2, small);
  };
  const level = (y: number, other: number, labelY: number): void => {
    mark(MARGIN, y, -1, 0);
    mark(right, y, 1, 0);
    for (const x of [MARGIN + OVERLAP / 2, right - OVERLAP / 2]) cross(x, y);
    pen.write(String(other + 1), MARGIN + width / 2, labelY, small);
  };
  if (index % columns > 0) upright(MARGIN + OVERLAP / 2, index - 1, MARGIN - 3.5);
  if (index % columns < columns - 1) upright(right - OVERLAP / 2, index + 1, right + 3.5);
  if (index >= columns) level(MARGIN + OVERLAP / 2, index - columns, MARGIN - 1.5);
  if (index + columns < sheetCount(plan)) level(bottom - OVERLAP / 2, index + columns, bottom + 3.5);
  pen.fill(marks, NOTE.colour);
  pen.stroke(crosses, { colour: NOTE.colour, width: 0.12 });

  const foot = plan.page.height - MARGIN + 5.5;
  const room = plan.page.width / 2 - MARGIN - 15;
  pen.write(heading, MARGIN + 8, foot, { ...NOTE, size: Math.min(2.8, room / widthOf(heading)) });
  pen.write(
    t('Sheet {sheet} of {sheets}', { sheet: index + 1, sheets: sheetCount(plan) }),
    plan.page.width - MARGIN - 8,
    foot,
    {
      ...NOTE,
      face: 'upright',
      align: 'end',
    },
  );
}
