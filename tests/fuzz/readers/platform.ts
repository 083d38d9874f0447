// Links, exports, the server's messages and files, and serial captures.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { linesOf } from '../../../src/cli/server/backup.ts';
import { asBadInput } from '../../../src/cli/nine-bit/output.ts';
import { NO_LOG } from '../../../src/cli/server/store.ts';
import { syncWith } from '../../../src/cli/server/sync.ts';
import { BadInput } from '../../../src/core/bad-input.ts';
import { checkDay, weekdayOf } from '../../../src/core/daily.ts';
import { readJsonFile } from '../../../src/core/files/json.ts';
import { parser } from '../../../src/core/parser.ts';
import { Play } from '../../../src/core/play.ts';
import { decodeText } from '../../../src/core/files/text.ts';
import { gameIds, loadGame } from '../../../src/games/index.ts';
import { createDecoder, describeMdb, MdbReader } from '../../../packages/nine-bit/src/index.ts';
import { report, switching } from '../../../src/protocol/host.ts';
import { mapUp } from '../../../src/protocol/maps.ts';
import { up } from '../../../src/protocol/matches.ts';
import { newRace, seriesStep } from '../../../src/protocol/series.ts';
import { libraryJobs } from '../../../src/server/library/jobs.ts';
import { matchJobs } from '../../../src/server/matches/jobs.ts';
import { playerJobs } from '../../../src/server/players/jobs.ts';
import { parsePlayerName } from '../../../src/server/players/players.ts';
import { backUp, restore } from '../../../src/server/base/storage/backup.ts';
import { openStore } from '../../../src/server/base/storage/store.ts';
import { shipment } from '../../../src/server/sync/parcels.ts';
import { identify } from '../../../src/web/files/identify.ts';
import { packChallenge } from '../../../src/web/play/challenges/challenge-link.ts';
import { writeExport } from '../../../src/web/settings/export-file.ts';
import { unpackChallenge } from '../../../src/web/play/challenges/unpack-challenge.ts';
import { DEFAULT_SETTINGS } from '../../../src/web/base/storage/settings-format.ts';
import { contentsOf } from '../../support/exports.ts';
import { assertSameJson } from '../trial.ts';
import { recordingsOf, usePlay } from './games.ts';
import { createCanvas } from '@napi-rs/canvas';
import { writeLevelFile } from '../../../src/core/files/level-file.ts';
import { readPicturedLevel, withPictures } from '../../../src/core/pictures/files.ts';
import { picturesIn } from '../../../src/core/pictures/ids.ts';
import { readPicture } from '../../../src/core/pictures/picture.ts';
import { game as table } from '../../../src/games/table/game.ts';
import { packed, unpacked } from '../../../src/protocol/pictures.ts';
import { PICTURES, picturedTable } from '../../drivers/pictured-table.ts';

const stored = (name) => readFileSync(`tests/stored/${name}`, 'utf8');
const texts = (...values) => values.map((value) => JSON.stringify(value));

function message(name, schema, ...samples) {
  const parse = parser(schema);
  return {
    name,
    samples: texts(...samples),
    read: (bytes) => readJsonFile(bytes, parse),
    use(value) {
      // An input or a level is for a game to judge, and has rows of its own.
      const sent = { ...value, ...('input' in value && { input: 0 }), ...('level' in value && { level: 0 }) };
      assertSameJson(parse(JSON.parse(JSON.stringify(sent))), sent, 'the message');
    },
  };
}

function capture(from, hex) {
  const decode = (...pieces) => {
    const decoder = createDecoder({ from });
    const words = pieces.flatMap((piece) => decoder.decode(piece));
    decoder.end();
    return words;
  };
  return {
    name: `nine-bit ${from}`,
    samples: [Buffer.from(hex.replaceAll(' ', ''), 'hex')],
    read(bytes) {
      try {
        return decode(bytes);
      } catch (error) {
        throw asBadInput(error);
      }
    },
    use(words, bytes) {
      const half = bytes.length >> 1;
      assertSameJson(
        decode(bytes.subarray(0, half), bytes.subarray(half)),
        words,
        'the capture in two parts',
      );
      const reader = new MdbReader();
      const blocks = [...reader.push(words), ...reader.flush()];
      blocks.forEach(describeMdb);
      assertSameJson(
        blocks.flatMap((block) => block.words ?? block),
        words,
        'the trace',
      );
    },
  };
}

const { setup } = recordingsOf('mines')[0];
const level = {
  id: 'a',
  game: 'pegs',
  draft: false,
  savedAt: 1,
  level: JSON.parse(stored('level-1.json')).level,
};
const exportWithLevel = {
  ...JSON.parse(stored('export-1.json')),
  levels: [level],
  maps: [{ id: 'm', file: '' }],
};

const folder = mkdtempSync(join(process.env.FUZZ_FOLDER ?? tmpdir(), 'data-'));
const store = await openStore({ file: join(folder, 'pastimery.sqlite') }, NO_LOG);

async function backupOf() {
  const lines = [];
  await backUp(store, async (line) => void lines.push(line));
  return lines.join('\n');
}
await store.write((queries) =>
  queries
    .insertInto('players')
    .values({
      id: 'a',
      name: 'Ann',
      createdAt: 1,
      namedAt: 1,
      recoveryHash: 'ab',
      revision: 0,
      storedBytes: 0,
    })
    .execute(),
);

/** Most of a database's pages are zeros that mean nothing, so only the other bytes are changed. */
await syncWith(join(folder, 'club.sync'), { data: folder });
const carried = readFileSync(join(folder, 'club.sync'));
const telling = [...carried.keys()].filter((at) => carried[at] !== 0);

export const PLATFORM = [
  {
    name: 'challenge link',
    samples: texts({ game: 'mines', version: 1, setup, rival: { ms: 900, score: 3, rank: [900] } }),
    pack: (json) => `1.${deflateSync(json).toString('base64url')}`,
    async read(bytes) {
      const challenge = await unpackChallenge(bytes.toString());
      return {
        challenge,
        play: new Play(await loadGame(challenge.game), challenge.setup, challenge.version),
      };
    },
    async use({ challenge, play }) {
      usePlay(play);
      const sent = { ...challenge, setup: play.setup };
      assertSameJson(await unpackChallenge(await packChallenge(sent)), sent, 'the challenge');
    },
  },
  {
    name: 'browser export',
    slowness: 3,
    samples: [stored('export-1.json'), JSON.stringify(exportWithLevel)],
    async read(bytes) {
      const contents = await contentsOf(bytes);
      if (contents.faults) throw new BadInput(contents.faults.first);
      return contents;
    },
    async use({ settings = DEFAULT_SETTINGS, plays, levels }) {
      const again = await contentsOf(await writeExport({ settings, plays, levels, maps: [], missing: [] }));
      assertSameJson([again.settings, again.plays, again.levels], [settings, plays, levels], 'the export');
    },
  },
  {
    name: 'file of any kind',
    slowness: 4,
    samples: [stored('export-1.json'), stored('level-1.json'), '*....\n.....\n.*...\n'],
    async read(bytes) {
      const { found, refusals } = await identify(new File([bytes], 'file'), gameIds, loadGame);
      if (!found[0]) throw new BadInput(refusals[0].why);
      return found[0];
    },
    async use({ game, setup: board }) {
      if (board) usePlay(new Play(await loadGame(game), board));
    },
  },
  {
    name: 'picture',
    samples: [
      PICTURES.scout.bytes,
      ...['jpeg', 'gif', 'webp'].map((type) => createCanvas(3, 2).encodeSync(type)),
    ],
    read: readPicture,
    use: ({ width, height }) =>
      assert.ok(width * height > 0 && width * height <= 128e6, 'its size is past the limits'),
  },
  {
    name: 'pack of pictures',
    samples: [Buffer.from(packed([PICTURES.scout.bytes, Buffer.alloc(0), PICTURES.spy.bytes]))],
    read: unpacked,
    use: (files, bytes) => assert.ok(bytes.equals(packed(files)), 'it packs otherwise'),
  },
  {
    name: 'level with pictures',
    samples: [
      withPictures(writeLevelFile('table', picturedTable()), [PICTURES.scout, PICTURES.spy]).join(''),
    ],
    read: (bytes) => readPicturedLevel(table, bytes),
    use: ({ level: read, pictures }) =>
      pictures.forEach(({ id }) => assert.ok(picturesIn(read).includes(id), 'a stray picture')),
  },
  {
    name: 'day',
    samples: ['2025-02-28', '2026-12-25'],
    read: (bytes) => checkDay(decodeText(bytes), '2030-01-01'),
    use: (_, bytes) => assert.ok(weekdayOf(decodeText(bytes)) < 7, 'it has no weekday'),
  },
  {
    name: 'player name',
    samples: ['Ann Lee', 'Zoë 💣'],
    read: (bytes) => parsePlayerName(decodeText(bytes)),
    use: (name) => assertSameJson(parsePlayerName(name), name, 'the name'),
  },
  message(
    'match message',
    up,
    { type: 'hello', token: 'secret' },
    { type: 'input', id: 'a', input: { kind: 'open', cell: 1 }, at: 5 },
    { type: 'act', id: 'b', action: { do: 'sit', place: 1 } },
    { type: 'gesture', numbers: [1, 2] },
    { type: 'act', id: 'c', action: { do: 'say', text: 'Hello' } },
    { type: 'lines', id: 'd', from: 1, count: 2 },
  ),
  message(
    'map message',
    mapUp,
    { type: 'hello', secret: 'secret', origin: 'abc', name: 'Ann' },
    { type: 'edit', update: 'AAA=', title: 'Île' },
    { type: 'point', name: 'Ann', at: { x: 1, y: 2 }, variant: 'variant-1' },
  ),
  message('report', report, { about: { kind: 'name', name: 'Ann #2' }, reason: 'posing' }),
  message('host’s switch', switching, { what: 'chat', on: false }, { what: 'game', game: 'pegs', on: true }),
  message('new race', newRace, { game: 'mines', level: 'easy' }),
  message('step of a series', seriesStep, { do: 'call', race: 1 }),
  message('sync shipment', shipment, {
    count: 2,
    parcels: [
      { kind: 'players', id: 'a', name: 'Ann', createdAt: 1, namedAt: 1 },
      { kind: 'levels', id: 'b', playerId: 'a', createdAt: 1, remixOf: null, solution: '{}' },
    ],
  }),
  {
    name: 'invitation',
    samples: texts(
      {
        game: 'mines',
        level: { width: 9, height: 9, mines: 9, start: 'safe', finish: 'open' },
        showBoards: true,
      },
      { game: 'wargame', level: 'tutorial', turnSeconds: 60 },
    ),
    read: (bytes) => matchJobs(loadGame).dealInvitation(bytes),
    use: async ({ dealt }) => new Play(await loadGame(dealt.game), JSON.parse(dealt.setup)),
  },
  {
    name: 'publication',
    slowness: 2,
    samples: texts({
      recording: JSON.parse(stored('../recordings/bubbles/wishing-star.json')),
      remixOf: 'a',
    }),
    read: (bytes) => libraryJobs(loadGame).provePublication(bytes),
    use: async (proved) => (await loadGame(proved.game)).parseLevel(JSON.parse(proved.level)),
  },
  {
    name: 'changes of belongings',
    samples: texts({ changes: [{ kind: 'level', key: 'a', after: 0, body: { format: 1, id: 'a' } }] }),
    // The server's workers take a stack overflow for bad input, and `tests/server` sees to that.
    read: (bytes) =>
      playerJobs()
        .readChanges(bytes)
        .catch((error) => Promise.reject(error instanceof RangeError ? new BadInput('too deep') : error)),
  },
  {
    name: 'backup',
    slowness: 6,
    samples: [await backupOf()],
    pack: (lines) => gzipSync(lines),
    read: (bytes) => restore(store, linesOf(new Blob([bytes]).stream())),
    async use(counts) {
      const again = await restore(store, linesOf(new Blob([await backupOf()]).stream()));
      assert.equal(again.players, counts.players ?? 0, 'players were lost or gained');
    },
  },
  {
    name: 'sync file',
    slowness: 8,
    samples: [Buffer.from(telling.map((at) => carried[at]))],
    pack(bytes) {
      const file = Buffer.from(carried);
      for (const [index, at] of telling.entries()) file[at] = bytes[index] ?? 0;
      return file;
    },
    async read(bytes) {
      const data = mkdtempSync(join(folder, 'sync-'));
      writeFileSync(join(data, 'club.sync'), bytes);
      await (await openStore({ folder: data }, NO_LOG)).close();
      await syncWith(join(data, 'club.sync'), { data }).finally(() => rmSync(data, { recursive: true }));
    },
  },
  capture('parmrk', 'ff0012 12 ff0000 ff0013 00 01 ffff 13 03 ffff ff0002 00 ff00ff'),
  capture('lsrmst', 'ff010412 12 ff010400 ff00 ff0202 ff0330 ff011000 41 ff010841'),
];
