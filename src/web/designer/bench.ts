import { computed } from '@preact/signals';
import type { Workbench } from '../../ui/designer.ts';
import { onChange } from '../base/on-change.ts';
import { shownTheme } from '../base/page/appearance.ts';
import { announce, notify } from '../base/page/notify.ts';
import { shelfOf } from '../base/pictures/lent.ts';
import type { Site } from '../base/site.ts';
import type { Checks } from './checks.ts';
import type { EditedLevel } from './edited-level.ts';

/** The player's maps, for a game that is played on one. The assembly hands them in. */
export type MapLending = Pick<Workbench, 'maps' | 'cameFromMap'>;

export function benchFor(
  site: Site,
  { history, clearings }: EditedLevel,
  checks: Checks,
  lending: MapLending,
): Workbench {
  const shown = computed(() => [history.draft.value, checks.findings.value, checks.report.value] as const);
  return {
    watch: (listener) => shown.subscribe((state) => listener(...state)),
    commit: (patch, run) => history.commit(patch, run),
    onClear: (listener) => onChange(clearings, listener),
    onTheme: (listener) => onChange(shownTheme, listener),
    announce,
    notify,
    pictures: shelfOf(site.workers),
    ...lending,
  };
}
