// A table as a PDF.
import { BadInput } from '../../../core/bad-input.ts';
import { phrase, t } from '../../../core/language.ts';
import { picturesIn } from '../../../core/pictures/ids.ts';
import type { Printed, PrintJob } from '../../../core/printing.ts';
import { type Raster, readRaster } from '../../../maps/drawing/raster.ts';
import { Pages } from '../../../maps/pictures/pdf/pages.ts';
import type { Table } from '../rules/table.ts';
import { shownTable } from '../tables/shown.ts';
import { addBoards, addSetups } from './boards.ts';
import { addCounterSheets } from './counter-sheets.ts';
import { Flow } from './flow.ts';
import { Printer } from './printer.ts';

/** The counters come first, so that each sheet's fronts and backs share a leaf. */
const PARTS = { counters: addCounterSheets, setups: addSetups, charts: addCharts, boards: addBoards };

export async function print(stored: Table, job: PrintJob): Promise<Printed> {
  const table =
    stored.name === 'Untitled' ? { ...shownTable(stored), name: t('Untitled') } : shownTable(stored);
  const wanted = picturesIn(table);
  const rasters = new Map<string, Raster>();
  for (const id of wanted) {
    const bytes = await job.picture(id);
    if (bytes) rasters.set(id, readRaster(bytes));
  }
  const document = new Pages(table.name, job.fonts);
  const printer = new Printer(table, job.paper, document, rasters);
  const pages: Record<string, number> = {};
  for (const [part, add] of Object.entries(PARTS).filter(([id]) => job.parts.includes(id))) {
    const before = document.count;
    add(printer);
    pages[part] = document.count - before;
  }
  if (document.count === 0)
    throw new BadInput(phrase('it has none of the parts that were asked for, so there is nothing to print'));

  const missing = wanted.length - rasters.size;
  const warnings = [
    ...printer.warnings,
    ...(missing > 0
      ? [
          t(
            '{missing, plural, one {# picture} other {# pictures}} could not be had, and names and colours stand in',
            { missing },
          ),
        ]
      : []),
    ...document.warnings,
  ];
  return { pdf: await document.finish(0), pages, warnings };
}

function addCharts(printer: Printer): void {
  const flow = new Flow(printer, t('Charts'));
  for (const chart of printer.table.charts) flow.chart(chart);
  flow.finish();
}
