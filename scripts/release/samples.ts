// The things that every fixture of a release is made from.
import { readdirSync, readFileSync } from 'node:fs';
import { toBase64 } from '../../src/core/base64.ts';
import type { Recording } from '../../src/core/contract.ts';
import { dealDaily, FIRST_DAY } from '../../src/core/daily.ts';
import { Play } from '../../src/core/play.ts';
import { parseRecording } from '../../src/core/recording.ts';
import { replay } from '../../src/core/replay.ts';
import { loadGame, manifests } from '../../src/games/index.ts';
import { nameVersion } from '../../src/maps/copies/versions.ts';
import type { HexMap } from '../../src/maps/document/hex-map.ts';
import { readHexmap, writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { setField } from '../../src/maps/document/patch.ts';
import { DEFAULT_SETTINGS } from '../../src/web/base/storage/settings-format.ts';

/** The first stored recording of a game that is won under its newest rules. */
export async function wonRecording(id: string): Promise<Recording> {
  const [game, folder] = [await loadGame(id), `tests/recordings/${id}`];
  const won = readdirSync(folder)
    .filter((name) => name !== 'pins.json')
    .map((name) => parseRecording(JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'))))
    .find(
      (recording) =>
        recording.version === game.rules[0].version && replay(game, recording).outcome?.winners.length,
    );
  if (!won) throw new Error(`${folder} has no won recording under the newest rules`);
  return won;
}

/** It has variants, sides, a terrain of its own, a guide image, two authors and a named version. */
export function sampleMap(): HexMap {
  const map = readHexmap(readFileSync('tests/stored/map-1.hexmap'));
  map.author = 'Second sample';
  map.apply(nameVersion(map, 'Before the note', Date.now()));
  map.apply([setField('base', { x: 2, y: 1 }, 'note', 'Ωραία θέα, "quoted"\nand a second line')]);
  return map;
}

type Thing = { readonly id: string; readonly [field: string]: unknown };

/** An export with a won and a begun play of each game, a daily one, levels, drafts and a map. */
export async function sampleData(): Promise<{
  plays: Thing[];
  levels: Thing[];
  readonly [field: string]: unknown;
}> {
  const [plays, levels]: [Thing[], Thing[]] = [[], []];
  const now = Date.now();
  const label = { playedAt: now, givenUp: false, challenge: null, undone: [] };
  for (const { id, designer } of manifests) {
    const [game, won] = [await loadGame(id), await wonRecording(id)];
    const begun = { ...won, log: won.log.slice(0, 1), until: won.log[0]![0] };
    const challenge = { rival: { ms: won.until, score: 1, rank: [2] } };
    plays.push(
      { ...label, id: `${id}-won`, recording: won },
      { ...label, id: `${id}-begun`, challenge, recording: begun },
    );
    if (!designer) continue;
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
