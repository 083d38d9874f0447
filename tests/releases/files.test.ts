import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readLevelFile } from '../../src/core/files/level-file.ts';
import { parseRecording } from '../../src/core/recording.ts';
import { loadGame } from '../../src/games/index.ts';
import { readHexmap } from '../../src/maps/document/hexmap-file.ts';
import { versionsOf } from '../../src/maps/document/version-list.ts';
import { writePlainJson } from '../../src/maps/formats/plain-json.ts';
import { pin } from '../../src/testing/pin.ts';
import { unpackChallenge } from '../../src/web/play/challenges/unpack-challenge.ts';
import { contentsOf } from '../support/exports.ts';
import { RELEASES } from '../support/releases.ts';

describe.each(RELEASES)('from release $version', ({ path, bytes, json }) => {
  const expected = json('files.expected.json');

  test.each(Object.keys(expected.games))('the recording, link and level of %s open', async (id) => {
    const [game, recording] = [await loadGame(id), json(`${id}.recording.json`)];
    const { result, table, challenge, rival } = expected.games[id];
    expect(pin(game, parseRecording(recording))).toEqual(result);
    // Scores and published levels are found by their table's name.
    expect(game.table(recording.setup)).toBe(table);
    const { version, setup } = recording;
    expect(await unpackChallenge(challenge)).toEqual({ game: id, version, setup, rival });
    if (!existsSync(path(`${id}.level.json`))) return;
    const file = json(`${id}.level.json`);
    expect(readLevelFile(game, file)).toMatchObject(file.level);
  });

  test('a server’s export of a profile opens with its play, its levels and its map', async () => {
    const { belongings, levels, maps } = json('profile.json');
    const [level, play] = ['level', 'play'].map((kind) => belongings.find((each) => each.kind === kind).body);
    const read = await contentsOf(bytes('profile.json'));
    expect(read.plays).toMatchObject([{ recording: play.recording }]);
    expect(read.levels.map((each) => each.level)).toEqual(
      expect.arrayContaining([level, ...levels].map((each) => expect.objectContaining(each.level))),
    );
    expect(read.maps).toEqual(maps);
    expect(read.faults).toBeUndefined();
  });

  test('the map opens with its variants, named versions and guide image', () => {
    const map = readHexmap(bytes('map.hexmap'));
    expect({
      sheets: [undefined, ...map.variants].map((variant) =>
        JSON.parse(writePlainJson(map.sheet(variant?.id))),
      ),
      versions: versionsOf(map).map(({ name }) => name),
      images: [...map.images.keys()],
    }).toMatchObject(expected.map);
  });
});
