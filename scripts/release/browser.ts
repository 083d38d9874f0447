// What a browser holds after its player has done a little of everything, and the export that it gives.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toBase64 } from '../../src/core/base64.ts';
import { dealDaily, FIRST_DAY } from '../../src/core/daily.ts';
import { Play } from '../../src/core/play.ts';
import { designedIds, gameIds, loadGame } from '../../src/games/index.ts';
import { writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { DEFAULT_SETTINGS } from '../../src/web/storage/settings-format.ts';
import { withSite } from '../with-site.ts';
import { sampleMap, wonRecording } from './samples.ts';

export function pinBrowser(folder: string): Promise<void> {
  return withSite(async (browser, baseURL) => {
    const context = await browser.newContext({ baseURL, serviceWorkers: 'block' });
    const page = await context.newPage();
    await page.goto('settings');
    const buffer = Buffer.from(JSON.stringify(await sampleData()));
    await page
      .locator('input[type="file"]')
      .setInputFiles({ name: 'data.json', mimeType: 'application/json', buffer });
    const report = await page.getByRole('alert').innerText();
    if (!report.startsWith('Imported')) throw new Error(report);

    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export' }).click();
    await (await download).saveAs(join(folder, 'export.json'));
    const [stored] = (await context.storageState({ indexedDB: true })).origins;
    writeFileSync(join(folder, 'browser.json'), JSON.stringify({ ...stored, origin: undefined }));
  });
}

async function sampleData(): Promise<object> {
  const [plays, levels]: [object[], object[]] = [[], []];
  const now = Date.now();
  const label = { playedAt: now, givenUp: false, challenge: null, undone: [] };
  for (const id of gameIds) {
    const [game, won] = [await loadGame(id), await wonRecording(id)];
    const begun = { ...won, log: won.log.slice(0, 1), until: won.log[0]![0] };
    const challenge = { rival: { ms: won.until, score: 1, rank: [2] } };
    plays.push(
      { ...label, id: `${id}-won`, recording: won },
      { ...label, id: `${id}-begun`, challenge, recording: begun },
    );
    if (!designedIds.includes(id)) continue;
    const level = { game: id, savedAt: now, level: game.levelOf(won.setup) };
    levels.push(
      { ...level, id, draft: false },
      { ...level, id: `${id}-draft`, draft: true, remixOf: game.table(won.setup) },
    );
  }
  const freecell = await loadGame('freecell');
  const recording = new Play(freecell, dealDaily(freecell, FIRST_DAY)).recording();
  plays.push({ ...label, id: 'daily', givenUp: true, daily: { day: FIRST_DAY, dueAt: now }, recording });
  const settings = {
    ...DEFAULT_SETTINGS,
    theme: 'dark',
    hand: 'left',
    options: { 'mines.questionMarks': true },
  };
  const maps = [{ id: 'sample', file: toBase64(writeHexmap(sampleMap())) }];
  return { kind: 'pastimery-export', format: 1, settings, plays, levels, maps };
}
