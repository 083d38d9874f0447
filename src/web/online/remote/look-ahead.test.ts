import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { Playhead } from '../../../core/replay.ts';
import { game as bubbles } from '../../../games/bubbles/game.ts';
import { game as pegs } from '../../../games/pegs/game.ts';
import { TimedPlay } from '../../../server/matches/match/timed-play.ts';
import { LookAhead } from './look-ahead.ts';

const STEP_MS = 1000 / 60;

/**
 * Plays for some seconds over a line with a round trip of 100 ms and some jitter, a millisecond at a time.
 * Returns what the player was shown in each frame, and the referee's play.
 */
function playOverLine(game, level, inputs, seconds, rival = () => undefined) {
  const below = seededRandom('line');
  const referee = new TimedPlay(game, game.deal(level, below), 1, true);
  const ahead = new LookAhead(game.foresee, STEP_MS, 0, referee.play.scene(0), 0);
  const [up, down, frames] = [[], [], []];
  const post = (line, now, item) =>
    line.push({ ...item, due: Math.max(line.at(-1)?.due ?? 0, now + 50 + below(20)) });
  let underWay = [];
  for (let now = 0; now < seconds * 1000; now++) {
    const answered = [];
    while (up[0]?.due <= now) {
      const { sent } = up.shift();
      expect(referee.send(0, sent.input, now, sent.at)).toBeUndefined();
      answered.push(sent);
    }
    const rivals = now % 100 === 0 ? rival(referee.play.scene(1), below) : undefined;
    if (rivals) referee.send(1, rivals, now, undefined);
    referee.attend(now, true);
    if (now % 50 === 0 || answered.length > 0) {
      referee.passTime(now);
      const clock = referee.counting ? referee.timeAt(now) : undefined;
      post(down, now, { scene: referee.play.scene(0), time: referee.play.time, clock, answered });
    }
    while (down[0]?.due <= now) {
      const { scene, time, clock, answered: settled } = down.shift();
      underWay = underWay.filter((sent) => !settled.includes(sent));
      ahead.hear(scene, time, clock, 100, now);
    }
    if (inputs[now]) {
      underWay.push({ input: inputs[now], at: ahead.timeAt(now, underWay) });
      post(up, now, { sent: underWay.at(-1) });
    }
    if (now % 16 > 0) continue;
    ahead.advance(ahead.timeAt(now, underWay), underWay);
    frames.push({ now, scene: ahead.scene });
  }
  return { frames, play: referee.play };
}

/** What the referee's play was at a tick, after any input made in it. */
function truthAt(play) {
  const head = new Playhead(play.game, play.recording());
  return (ticks) => head.seek(Math.ceil(((ticks + 1) * 1000) / 60) - 1).scene(0);
}

test('in a duel, a player’s own board is never shown wrong, though rows and the rival’s bubbles arrive', () => {
  const presses = Object.fromEntries(
    [160, 4000, 8000, 12_000, 17_600].map((at, nth) => [at, { aim: 600 + 150 * nth }]),
  );
  const { frames, play } = playOverLine(
    bubbles,
    { mode: 'duel', computer: 'hard' },
    presses,
    20,
    (scene, below) => bubbles.choose(scene, below),
  );
  const truth = truthAt(play);
  const shown = frames.map(({ scene }) => scene.boards[0]);
  const settled = shown.filter(
    ({ ticks }, index) => ticks < play.scene(0).boards[0].ticks && ticks !== shown[index + 1]?.ticks,
  );
  expect(settled.map(({ shots, cells }) => [shots, cells])).toEqual(
    settled.map(({ ticks }) => truth(ticks).boards[0]).map(({ shots, cells }) => [shots, cells]),
  );
  expect(settled.length).toBeGreaterThan(1100);
  expect(new Set(settled.flatMap(({ bursts }) => bursts.map(({ kind }) => kind)))).toEqual(
    new Set(['opening', 'landed', 'arrived', 'descended']),
  );
  const fired = shown.map(({ cannons }) => cannons[0].fired);
  expect([1, 2, 3, 4, 5].map((count) => String(frames[fired.indexOf(count)].now))).toEqual(
    Object.keys(presses),
  );
});

test('a bubble leaves the cannon in the frame of the press, and flies where the referee has it', () => {
  const rows = ['rgbo'.repeat(3), 'obgr'.repeat(3), ...Array(7).fill('.'.repeat(12))];
  const presses = { 160: { aim: 800 }, 1600: { aim: 1000 }, 2000: { aim: 700 } };
  const { frames, play } = playOverLine(
    bubbles,
    { name: 'Line', grid: 'rectangular', cannons: 1, seconds: 20, rows },
    presses,
    4,
  );
  const fired = frames.map(({ scene }) => scene.cannons[0].fired);
  expect([1, 2, 3].map((count) => frames[fired.indexOf(count)].now)).toEqual([160, 1600, 2000]);

  const steps = frames.slice(1).map(({ scene }, index) => scene.ticks - frames[index].scene.ticks);
  expect([Math.min(...steps), Math.max(...steps) <= 2]).toEqual([0, true]);
  const truth = truthAt(play);
  const settled = frames.filter(
    ({ scene }, index) => scene.ticks < play.scene(0).ticks && scene.ticks !== frames[index + 1]?.scene.ticks,
  );
  expect(settled.length).toBeGreaterThan(200);
  for (const { scene } of settled)
    expect([scene.shots, scene.cells]).toEqual([truth(scene.ticks).shots, truth(scene.ticks).cells]);
});

test('a ball is shown exactly where the referee will have it', () => {
  const { frames, play } = playOverLine(pegs, Object.values(pegs.levels)[0], { 160: { aim: 120 } }, 2);
  const truth = truthAt(play);
  const flying = frames.filter(({ scene }) => scene.flight && scene.ticks < play.scene(0).ticks);
  expect([flying[0].now, flying.length > 60]).toEqual([160, true]);
  for (const { scene } of flying) expect(scene.flight).toEqual(truth(scene.ticks).flight);
});
