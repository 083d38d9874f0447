// The things that every fixture of a release is made from.
import { readdirSync, readFileSync } from 'node:fs';
import type { Recording } from '../../src/core/contract.ts';
import { parseRecording } from '../../src/core/recording.ts';
import { replay } from '../../src/core/replay.ts';
import { loadGame } from '../../src/games/index.ts';
import { nameVersion } from '../../src/maps/copies/versions.ts';
import type { HexMap } from '../../src/maps/document/hex-map.ts';
import { readHexmap } from '../../src/maps/document/hexmap-file.ts';
import { setField } from '../../src/maps/document/patch.ts';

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
