// What every game reads: levels, setups, inputs and recordings.
import { readdirSync, readFileSync } from 'node:fs';
import { readJsonFile } from '../../../src/core/files/json.ts';
import { readLevelFile, writeLevelFile } from '../../../src/core/files/level-file.ts';
import { Play } from '../../../src/core/play.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { parseRecording } from '../../../src/core/recording.ts';
import { replay } from '../../../src/core/replay.ts';
import { gameIds, loadGame } from '../../../src/games/index.ts';
import { sheetOfFrozen } from '../../../src/maps/frozen/freeze.ts';
import { writeSvg } from '../../../src/maps/pictures/svg.ts';
import { toSavedPlay } from '../../../src/web/base/storage/saved-play.ts';
import { assertSameJson, unlessRefused } from '../trial.ts';

/** The shortest of a game's stored recordings that have some moves. */
export function recordingsOf(id, most = 3) {
  const folder = `tests/recordings/${id}`;
  return readdirSync(folder)
    .filter((name) => name !== 'pins.json')
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .toSorted((a, b) => a.length - b.length)
    .map((text) => JSON.parse(text))
    .filter(({ log }) => log.length > 2)
    .slice(0, most);
}

const LABEL = { id: 'fuzzed', playedAt: 0, givenUp: false, challenge: null };

/** All that the platform asks of a play. */
export function usePlay(play) {
  const { game, setup } = play;
  const { summary, recording } = toSavedPlay(play, LABEL, []);
  game.progress?.(play.scene(0));
  game.seatNames?.(setup);
  game.parseLevel(game.levelOf(setup));
  const again = replay(game, parseRecording(JSON.parse(JSON.stringify(recording))));
  assertSameJson(toSavedPlay(again, LABEL, []).summary, summary, 'the result');
  assertSameJson(again.scene(0), play.scene(0), 'the scene');
}

/** Tries a real play's first moves, which may or may not fit, and then the computer's. */
function useSetup(play, { log }) {
  const { game } = play;
  for (const [at, seat, input] of log.slice(0, 4)) {
    play.advance(at);
    play.send(seat, input);
  }
  const move = play.outcome ? undefined : game.choose?.(play.scene(0), seededRandom(1));
  if (move !== undefined) play.send(0, move);
  play.advance(play.time + 1000);
  if (game.id === 'wargame') writeSvg(sheetOfFrozen(play.setup.scenario.map));
  usePlay(play);
}

/** A few recordings, and in the arcade games each further one whose setup has a field that none before it has. */
function variedRecordingsOf(id) {
  const seen = new Set();
  return recordingsOf(id, Infinity).filter(({ setup }, place) => {
    const { size } = seen;
    JSON.stringify(setup, (field, value) => (seen.add(/^[a-z]+$/i.test(field) && field), value));
    return place < 3 || (['pegs', 'bubbles'].includes(id) && seen.size > size);
  });
}

function readersOf(game) {
  const { id, rules } = game;
  const recordings = variedRecordingsOf(id);
  const [first] = recordings;
  // Seats that act in turn, or a long flight of the ball, make a case dear.
  const slowness = { wargame: 6, pegs: 3 }[id];
  const levels = [Object.values(game.levels)[0], ...recordings.map(({ setup }) => game.levelOf(setup))];
  const { columns, cells, home, stock, draw, scoring } = first.setup;
  if (id === 'freecell') levels.push({ board: { columns, cells, home } }, { number: 617 });
  if (id === 'klondike') levels.push({ board: { columns, stock }, draw, scoring });

  return [
    {
      name: `${id} level`,
      slowness,
      samples: [...new Set(levels.map((level) => writeLevelFile(id, level)))],
      read: (bytes) => readJsonFile(bytes, (raw) => readLevelFile(game, raw)),
      use(level) {
        assertSameJson(readLevelFile(game, JSON.parse(writeLevelFile(id, level))), level, 'the level');
        // A search for a winnable deal is slow, and is the solver's to test.
        if (game.dealsAtOnce?.(level) === false) return;
        const setup = unlessRefused(() => game.deal(level, seededRandom(1)));
        if (setup || level.start !== 'no-guess') useSetup(new Play(game, setup), first);
      },
    },
    {
      name: `${id} setup`,
      slowness,
      samples: recordings.map(({ setup }) => JSON.stringify(setup)),
      read: (bytes) => readJsonFile(bytes, (raw) => new Play(game, raw)),
      use: (play) => useSetup(play, first),
    },
    {
      name: `${id} input`,
      slowness,
      samples: [0, 1, -1].map((at) => JSON.stringify(first.log.at(at)[2])),
      read: (bytes) => readJsonFile(bytes, rules[0].parseInput),
      use(input) {
        assertSameJson(rules[0].parseInput(JSON.parse(JSON.stringify(input))), input, 'the input');
        const play = new Play(game, first.setup);
        for (let seat = 0; seat < play.seats; seat++) play.send(seat, input);
        play.advance(2000);
        usePlay(play);
      },
    },
    {
      name: `${id} recording`,
      slowness,
      samples: recordings.map((recording) => JSON.stringify(recording)),
      read: (bytes) => readJsonFile(bytes, (raw) => replay(game, parseRecording(raw))),
      use: usePlay,
    },
  ];
}

export const GAMES = (await Promise.all(gameIds.map(loadGame))).flatMap(readersOf);
