// The files and links that people keep, each with what it held when it was written.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeLevelFile } from '../../src/core/files/level-file.ts';
import { loadGame, manifests } from '../../src/games/index.ts';
import { writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { versionsOf } from '../../src/maps/document/version-list.ts';
import { writePlainJson } from '../../src/maps/formats/plain-json.ts';
import { pin } from '../../src/testing/pin.ts';
import { packChallenge } from '../../src/web/play/challenges/challenge-link.ts';
import { sampleMap, wonRecording } from './samples.ts';

export async function pinFiles(folder: string): Promise<void> {
  const games: Record<string, object> = {};
  for (const { id, designer } of manifests) {
    const [game, recording] = [await loadGame(id), await wonRecording(id)];
    const { version, setup } = recording;
    writeFileSync(join(folder, `${id}.recording.json`), JSON.stringify(recording));
    if (designer) writeFileSync(join(folder, `${id}.level.json`), writeLevelFile(id, game.levelOf(setup)));
    const rival = { ms: recording.until, score: 1, rank: [2] };
    const challenge = await packChallenge({ game: id, version, setup, rival });
    games[id] = { result: pin(game, recording), table: game.table(setup), challenge, rival };
  }

  const map = sampleMap();
  writeFileSync(join(folder, 'map.hexmap'), writeHexmap(map));
  const sheets = [undefined, ...map.variants].map((variant) =>
    JSON.parse(writePlainJson(map.sheet(variant?.id))),
  );
  const versions = versionsOf(map).map(({ name }) => name);
  const expected = { games, map: { sheets, versions, images: [...map.images.keys()] } };
  writeFileSync(join(folder, 'files.expected.json'), JSON.stringify(expected));
}
