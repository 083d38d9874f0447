// Maps of real places, in the worker. It holds the pieces and files that it has read, so that the next preview is quick.
import { messageOf } from '../../../../core/bad-input.ts';
import { t } from '../../../../core/language.ts';
import { writeHexmap } from '../../../../maps/document/hexmap-file.ts';
import type { MapEdit } from '../../../../maps/document/patch.ts';
import { sheetOfPlan } from '../../../../maps/document/plan-sheet.ts';
import { createMap } from '../../../../maps/document/plan.ts';
import { PREVIEW } from '../../../../maps/drawing/overview.ts';
import { Atlas, levelFor } from '../../../../maps/geography/atlas/atlas.ts';
import type { Extract } from '../../../../maps/geography/atlas/extract.ts';
import type { Found } from '../../../../maps/geography/atlas/gazetteer.ts';
import { LEVELS } from '../../../../maps/geography/atlas/levels.ts';
import {
  type GeographyOrder,
  type GeographyPlan,
  planFromGeography,
} from '../../../../maps/geography/earth/from-geography.ts';
import type { GrowingMap } from '../../../../maps/geography/earth/growing-map.ts';
import { growthOf } from '../../../../maps/geography/earth/growth.ts';
import { type Frame, frameOf } from '../../../../maps/geography/globe.ts';
import { namedOverview } from '../../../../maps/ui/named-overview.ts';
import { bytesOfPicture, cardOf } from '../../storage/card.ts';
import type { Made } from '../../jobs.ts';
import type { ChosenFiles } from './geo-files.ts';
import { readKeptPiece } from './kept-pieces.ts';

/** A job that threw would end its worker, and lose what that holds. */
export type Answer<T> = { readonly value: T } | { readonly fault: string };
export type Draft = { readonly preview: Uint8Array; readonly warnings: readonly string[] };

const SKETCH_HEXES = 1400;

const atlas = new Atlas(readKeptPiece);

export const earthJobs = {
  find(text: string): Promise<Answer<Found>> {
    return atlas.find(text).then(
      (value) => ({ value }),
      () => ({
        fault: t(
          'the list of names could not be loaded. Check your connection, or press the world to choose a place',
        ),
      }),
    );
  },

  preview(order: GeographyOrder, files: ChosenFiles): Promise<Answer<Draft>> {
    return draftOf(planOf(order, files));
  },

  /** The same ground on fewer and larger hexes. */
  sketch(order: GeographyOrder, files: ChosenFiles): Promise<Answer<Draft>> {
    const shrink = Math.sqrt(SKETCH_HEXES / (order.columns * order.rows));
    const [columns, rows] = [Math.ceil(order.columns * shrink), Math.ceil(order.rows * shrink)];
    const leaveOut = [...(order.leaveOut ?? []), 'roads', 'streams', 'labels'] as const;
    return draftOf(planOf(order, files, { ...order, columns, rows, km: order.km / shrink, leaveOut }));
  },

  async make(order: GeographyOrder, files: ChosenFiles): Promise<Made> {
    const { plan, warnings } = await planOf(order, files);
    const map = createMap(plan);
    return { file: writeHexmap(map), card: await cardOf(map), warnings };
  },

  async grow(map: GrowingMap): Promise<{ edit: MapEdit; warning: string | undefined }> {
    const { extract, warning } = await bestExtract(map.frame);
    return { edit: await growthOf(map, extract), warning };
  },
};

declare module '../../../base/work/workers.ts' {
  interface Jobs {
    readonly earth: typeof earthJobs;
  }
}

async function draftOf(planned: Promise<GeographyPlan>): Promise<Answer<Draft>> {
  try {
    const { plan, warnings } = await planned;
    const picture = await namedOverview(sheetOfPlan(plan), PREVIEW.width, PREVIEW.height);
    return { value: { preview: await bytesOfPicture(picture), warnings } };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

/** What is `drawn` uses the pieces of what was ordered, so that a sketch fetches nothing more. */
async function planOf(order: GeographyOrder, files: ChosenFiles, drawn = order): Promise<GeographyPlan> {
  const frame = frameOf(order);
  const own = Object.values(files).some(Boolean)
    ? await (await import('./geo-files.ts')).readOwnFiles(files)
    : {};
  const { extract, warning } = own.land ? {} : await bestExtract(frame);
  const made = await planFromGeography(drawn, own, extract);
  return warning ? { ...made, warnings: [warning, ...made.warnings] } : made;
}

/** Offline, a coarser level may have been kept where the right one has not. */
async function bestExtract(frame: Frame): Promise<{ extract?: Extract; warning?: string }> {
  const isOnline = navigator.onLine;
  for (const [tries, level] of LEVELS.slice(LEVELS.indexOf(levelFor(frame.geography.km))).entries()) {
    const extract = await atlas.extract(frame, level).catch(() => undefined);
    if (extract)
      return tries === 0
        ? { extract }
        : {
            extract,
            warning: t(
              '{isOnline, select, true {The atlas could not be loaded for this place} other {You are offline, and this place has not been loaded}} at this scale, so it has less detail.',
              { isOnline },
            ),
          };
  }
  return {
    warning: t(
      '{isOnline, select, true {The atlas could not be loaded for this place} other {You are offline, and this place has not been loaded}}, so it has only coarse coasts, lakes and rivers.',
      { isOnline },
    ),
  };
}
