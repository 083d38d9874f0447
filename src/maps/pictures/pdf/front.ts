// The title, an index of the sheets, a ruler to check the printer by, and the legend. They have pages before the
// sheets, unless they fit under the map.
import { t } from '../../../core/language.ts';
import { drawMap } from '../../drawing/draw.ts';
import { drawLegend, ENTRY, type LegendEntry } from '../../drawing/legend.ts';
import { type Lettering, PenPath, type MapPen } from '../../drawing/pen.ts';
import type { PackedSheet } from '../../drawing/packed-sheet.ts';
import { widthOf } from '../../drawing/text.ts';
import { headingOf, scaleNote } from '../picture.ts';
import type { Page, Pages } from './pages.ts';
import {
  CAPTION,
  captionOn,
  FOOT,
  legendColumns,
  MARGIN,
  OVERLAP,
  partOf,
  type PrintPlan,
  sheetCount,
} from './sheets.ts';

export const IN_MM = { mm: 1, x: 0, y: 0 };
export const NOTE: Lettering = { face: 'italic', size: 3.2, colour: '#000000', align: 'start' };

const LEGEND_HEX_MM = 9;
const INDEX_TOP = MARGIN + 38;
/** A longer legend has pages of its own. */
const MOST_ROWS = 5;

export function drawFoot(page: Page, plan: PrintPlan): void {
  const { sheet } = plan.packed;
  const top = MARGIN + plan.height;
  const heading = headingOf(sheet);
  const facts = [t('Hexes of {mm, number} mm', { mm: plan.hexMm }), scaleNote(sheet)]
    .filter(Boolean)
    .join(' · ');
  const room = plan.page.width - 2 * MARGIN - widthOf(facts) * NOTE.size - 5;
  page(IN_MM, (pen) => {
    pen.write(heading, MARGIN, top + 8, {
      ...NOTE,
      face: 'upright',
      size: Math.min(6, room / widthOf(heading)),
    });
    pen.write(facts, plan.page.width - MARGIN, top + 8, { ...NOTE, align: 'end' });
    drawRuler(pen, top + 16);
    drawCaption(pen, plan, top + FOOT.heading - 1);
  });
  page({ mm: FOOT.legendHex, x: MARGIN, y: top + FOOT.heading + captionHeight(plan) }, (pen) =>
    drawLegend(pen, plan.entries, plan.packed, 0, 0, legendColumns(plan.page, FOOT.legendHex)),
  );
}

export function addFrontPages(pages: Pages, plan: PrintPlan): void {
  const { packed, entries } = plan;
  const { width, height } = plan.page;
  const columns = legendColumns(plan.page, LEGEND_HEX_MM);
  const rowMm = ENTRY.height * LEGEND_HEX_MM;
  const rows = Math.ceil(entries.length / columns);
  const legend = (page: Page, some: readonly LegendEntry[], y: number): void =>
    page({ mm: LEGEND_HEX_MM, x: MARGIN, y }, (pen) => drawLegend(pen, some, packed, 0, 0, columns));

  pages.add(width, height, (page) => {
    const legendTop = height - MARGIN - (rows <= MOST_ROWS ? rows * rowMm : 0);
    page(IN_MM, (pen) => {
      drawHeading(pen, packed, plan);
      drawCaption(pen, plan, INDEX_TOP - 3);
    });
    const top = INDEX_TOP + captionHeight(plan);
    drawIndex(page, plan, top, legendTop - 5 - top);
    if (rows <= MOST_ROWS) legend(page, entries, legendTop);
  });
  if (rows <= MOST_ROWS) return;
  const perPage = columns * Math.floor((height - 2 * MARGIN) / rowMm);
  for (let first = 0; first < entries.length; first += perPage)
    pages.add(width, height, (page) => legend(page, entries.slice(first, first + perPage), MARGIN));
}

function drawHeading(pen: MapPen, { sheet }: PackedSheet, plan: PrintPlan): void {
  const heading = headingOf(sheet);
  const size = Math.min(9, (plan.page.width - 2 * MARGIN) / widthOf(heading));
  pen.write(heading, MARGIN, MARGIN + 8, { ...NOTE, face: 'upright', size });
  const count = sheetCount(plan);
  const facts = [
    count === 1
      ? t('One sheet')
      : t('{count} sheets, {columns} across and {rows} down', {
          count,
          columns: plan.columns,
          rows: plan.rows,
        }),
    t('{width} × {height} mm in all', { width: Math.round(plan.width), height: Math.round(plan.height) }),
    t('Hexes of {mm, number} mm', { mm: plan.hexMm }),
    scaleNote(sheet),
  ];
  pen.write(facts.filter(Boolean).join(' · '), MARGIN, MARGIN + 16, NOTE);
  const joining = t(
    'Sheets overlap by {mm} mm. Trim each along its top and left marks, and match the crosses.',
    { mm: OVERLAP },
  );
  if (count > 1) pen.write(joining, MARGIN, MARGIN + 21.5, NOTE);
  drawRuler(pen, MARGIN + 32);
}

function drawCaption(pen: MapPen, { page, packed }: PrintPlan, top: number): void {
  for (const [index, line] of captionOn(page, packed.sheet).entries())
    pen.write(line, MARGIN, top + (index + 1) * CAPTION.leading, { ...NOTE, size: CAPTION.size });
}

function captionHeight({ page, packed }: PrintPlan): number {
  return captionOn(page, packed.sheet).length * CAPTION.leading;
}

export function drawRuler(pen: MapPen, y: number): void {
  const ruler = new PenPath().move(MARGIN, y).line(MARGIN + 100, y);
  for (let mm = 0; mm <= 100; mm += 10) ruler.move(MARGIN + mm, y).line(MARGIN + mm, y - (mm % 50 ? 1.5 : 3));
  pen.stroke(ruler, { colour: NOTE.colour, width: 0.2 });
  pen.write(t('Print at actual size: this line is 100 mm long.'), MARGIN + 104, y, NOTE);
}

function drawIndex(page: Page, plan: PrintPlan, top: number, room: number): void {
  const { packed } = plan;
  const { paper, theme } = packed;
  const share = Math.min((plan.page.width - 2 * MARGIN) / plan.width, room / plan.height, 1);
  const mm = share * plan.hexMm;
  const left = (plan.page.width - share * plan.width) / 2;
  const clip = { x: left, y: top, width: share * plan.width, height: share * plan.height };
  // As much detail as a screen would show, with three pixels to the millimetre.
  page({ mm, x: left - paper.x * mm, y: top - paper.y * mm, clip }, (pen) =>
    drawMap(pen, packed, paper, { scale: 3 * mm, numbers: false, names: [] }),
  );
  page({ mm: 1, x: left, y: top }, (pen) => {
    const size = Math.min(7, (share * partOf(plan, 0).width) / 3);
    for (let index = 0; index < sheetCount(plan); index++) {
      const part = partOf(plan, index);
      // Each is shown as it is once cut, so the frames do not cross.
      const [cutX, cutY] = [part.x > 0 ? OVERLAP / 2 : 0, part.y > 0 ? OVERLAP / 2 : 0];
      const right = index % plan.columns < plan.columns - 1 ? OVERLAP / 2 : 0;
      const bottom = index < sheetCount(plan) - plan.columns ? OVERLAP / 2 : 0;
      const [x, y] = [share * (part.x + cutX), share * (part.y + cutY)];
      const [width, height] = [share * (part.width - cutX - right), share * (part.height - cutY - bottom)];
      pen.stroke(new PenPath().box(x, y, width, height), { colour: theme.accent, width: 0.2 });
      const halo = { colour: '#ffffff', width: size / 5 };
      pen.write(String(index + 1), x + width / 2, y + height / 2 + size / 3, {
        face: 'upright',
        size,
        colour: theme.accent,
        align: 'middle',
        halo,
      });
    }
  });
}
