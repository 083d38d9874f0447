// Importing an export: all of it is checked first, and only then stored, a batch or a map at a time.
import { signal } from '@preact/signals';
import { messageOf, quote } from '../../core/bad-input.ts';
import { sameJson } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import { listed, sentences } from '../../core/words.ts';
import { sentence } from '../../ui/words.ts';
import { SETTINGS } from '../base/addresses.ts';
import { longWork, notify } from '../base/page/notify.ts';
import { goTo, route } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import type { Settings } from '../base/storage/settings-format.ts';
import { changeSettings, mergeSettings, settings } from '../base/storage/settings.ts';
import { lacking } from './export.ts';
import type { Batch, CheckedExport } from './read-export.ts';

type Report = {
  readonly text: string;
  readonly isFault: boolean;
  readonly offer?: readonly [label: string, act: () => void];
};
type Counts = { games: number; known: number; levels: number; maps: number };

/** What came of the last import, for the settings to show. An import goes on while other pages are open. */
export const importReport = signal<Report>();
let imports: Promise<void> = Promise.resolve();

export function importExport(site: Site, file: File): void {
  inTurn(() => check(site, file));
}

function inTurn(work: () => Promise<Report>): void {
  importReport.value = undefined;
  imports = imports.then(work).then(show);
}

function show(report: Report): void {
  importReport.value = report;
  if (route.peek().path === SETTINGS) return;
  notify(report.text, {
    ...(report.isFault && { kind: 'fault' }),
    ...(report.offer && { action: [t('See'), () => goTo(SETTINGS)] }),
  });
}

async function check(site: Site, file: File): Promise<Report> {
  const refusal = (cause: string): Report => ({
    text: `${sentence(t('Could not import {name}: {cause}', { name: file.name, cause }))} ${t('Nothing of yours was changed.')}`,
    isFault: true,
  });
  try {
    const checked = await longWork(t('Checking the file…'), (cancelled) =>
      site.workers.run((jobs) => jobs.checkExport(file), cancelled),
    );
    if (!checked.faults) return await store(site, checked);
    const { first, count } = checked.faults;
    const label = t('Import all but {count, plural, one {that entry} other {the # entries with faults}}', {
      count,
    });
    return { ...refusal(first), offer: [label, () => inTurn(() => store(site, checked))] };
  } catch (error) {
    return refusal(messageOf(error));
  }
}

async function store(site: Site, checked: CheckedExport): Promise<Report> {
  const counts = { games: 0, known: 0, levels: 0, maps: 0 };
  try {
    await longWork(t('Importing…'), (cancelled) => storeEntries(site, checked, counts, cancelled));
  } catch (error) {
    const stopped = sentence(
      t('The import stopped after {counts}: {error}', {
        counts: listed(added(counts)),
        error: messageOf(error),
      }),
    );
    return {
      text: t('{stopped} Importing the file again adds the rest, and nothing twice.', { stopped }),
      isFault: true,
    };
  }

  const { settings: theirs, absent, missing, faults } = checked;
  if (theirs) mergeSettings(theirs);
  const isKept = theirs && !sameJson(withChoicesOf(theirs), settings.peek());
  const news = [
    t('Imported {things}.', {
      things: listed([...(theirs && !isKept ? [t('your settings')] : []), ...added(counts)]),
    }),
    counts.known > 0 && t('Already here: {known}.', { known: counts.known }),
    faults && t('Left in the file, for a fault: {count}.', { count: faults.count }),
    isKept && t('The settings that you chose on this device were kept.'),
    absent.size > 0 &&
      t('This Pastimery has no game called {names}, so keep the file for those plays.', {
        names: listed([...absent].slice(0, 5).map(quote), 'disjunction'),
      }),
    missing.length > 0 &&
      t('The file was incomplete when it was made. {missing}', { missing: lacking(missing) }),
  ];
  return {
    text: sentences(...news),
    isFault: false,
    ...(isKept && { offer: [t('Use the file’s settings'), () => takeSettings(theirs)] }),
  };
}

async function storeEntries(
  { plays, levels, workers }: Site,
  { batches, maps, pictures }: CheckedExport,
  counts: Counts,
  cancelled: AbortSignal,
): Promise<void> {
  for (const entries of pictures) await workers.run((jobs) => jobs.pictures.keepEntries(entries), cancelled);
  for (const blob of batches) {
    if (cancelled.aborted) throw new Error(t('it was cancelled'));
    const batch: Batch = JSON.parse(await blob.text());
    const games = await plays.merge(batch.plays);
    counts.games += games;
    counts.known += batch.plays.length - games;
    counts.levels += (await levels.merge(batch.levels)).filter(({ draft }) => !draft).length;
  }
  for (const { entry, card } of maps)
    if (await workers.run((jobs) => jobs.packing.store(entry, card), cancelled)) counts.maps++;
}

function added({ levels, maps, games }: Counts): string[] {
  const some = [
    levels > 0 && t('{levels, plural, one {# level} other {# levels}}', { levels }),
    maps > 0 && t('{maps, plural, one {# map} other {# maps}}', { maps }),
  ];
  return [
    ...some.filter((part) => part !== false),
    t('{games, plural, one {# game} other {# games}}', { games }),
  ];
}

/** The level last played in each game is no choice to go back to. */
function withChoicesOf(theirs: Settings): Settings {
  const { options, levels } = settings.peek();
  return { ...theirs, options: { ...options, ...theirs.options }, levels };
}

function takeSettings(theirs: Settings): void {
  changeSettings(withChoicesOf(theirs));
  show({ text: t('The file’s settings are in use.'), isFault: false });
}
