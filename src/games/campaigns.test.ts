import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../core/random.ts';
import { parseRecording } from '../core/recording.ts';
import { replay } from '../core/replay.ts';
import { toSavedPlay } from '../web/base/storage/saved-play.ts';
import { Progress, Route } from '../web/campaign/route.ts';
import { game as bubbles } from './bubbles/game.ts';
import { CHAPTERS as BUBBLE_CHAPTERS } from './bubbles/levels/campaign.ts';
import { game as pegs } from './pegs/game.ts';
import { CHAPTERS as PEG_CHAPTERS } from './pegs/levels/campaign.ts';

const { plays } = JSON.parse(readFileSync('tests/releases/0.1.0/export.json', 'utf8'));

test.each([
  ['anchor', pegs, PEG_CHAPTERS],
  ['bunting', bubbles, BUBBLE_CHAPTERS],
])('a win of %s from before the campaigns earns stars there, and nowhere else', (level, game, chapters) => {
  const summaries = plays
    .filter(({ recording }) => recording.game === game.id)
    .map((entry) => toSavedPlay(replay(game, parseRecording(entry.recording)), entry, []).summary);
  const route = new Route(game, chapters);
  const progress = new Progress(route, summaries);
  expect(route.stops.filter((stop) => progress.starsAt(stop) > 0).map((stop) => stop.level)).toEqual([level]);
});

test.each([
  ['pegs', pegs, PEG_CHAPTERS],
  ['bubbles', bubbles, BUBBLE_CHAPTERS],
])('a play of each level of %s is in the table where its stars are looked for', (_id, game, chapters) => {
  const route = new Route(game, chapters);
  const strays = route.stops.filter((stop) => {
    const setup = game.rules[0].parseSetup(game.deal(route.levelOf(stop), seededRandom(1)));
    return route.stopAt(game.table(setup)) !== stop;
  });
  expect(strays.map(({ level }) => level)).toEqual([]);
});
