import { BadInput } from '../core/bad-input.ts';
import type { Game, Recording, Seat } from '../core/contract.ts';
import { type Json, sameJson } from '../core/json.ts';
import { Play } from '../core/play.ts';
import { type Below, seededRandom } from '../core/random.ts';
import { parseRecording } from '../core/recording.ts';
import { Playhead, replay } from '../core/replay.ts';
import { eachPosition, watchers } from './pin.ts';
import type { Tester } from './tester.ts';

/** One random play, on which each of the promises below is tried. */
export type Trial = {
  readonly game: Game;
  readonly tester: Tester;
  readonly level: Json;
  readonly play: Play;
  readonly below: Below;
};

export function assert(holds: boolean, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}

/** Everything that the platform asks of a game along the way gets a sound answer. Returns the number of moves. */
export function playsSoundly({ game, play, below }: Trial): number {
  const recording = play.recording();
  game.parseLevel(game.levelOf(play.setup));
  game.table(play.setup);
  if (game.timeout !== undefined) game.rules[0].parseInput(game.timeout);

  eachPosition(game, recording, (position) => {
    if (position.outcome) return;
    const seat = below(position.seats);
    const chosen = game.choose?.(position.scene(seat), below);
    if (chosen !== undefined) assert(!position.refusal(seat, chosen), 'the computer chose an illegal input');
  });

  const { outcome } = play;
  if (outcome) {
    const figures = [outcome.score, ...(game.rank(outcome, recording) ?? [])];
    assert(figures.every(Number.isFinite), 'the score or the rank is not a number');
    assert(
      outcome.winners.every((seat) => watchers(play).includes(seat)),
      'a winner has no seat',
    );
  }
  return play.moves;
}

export function dealsRepeatably({ game, level, below }: Trial): void {
  const seed = below(1_000_000);
  const deal = (): Json => game.deal(game.parseLevel(level), seededRandom(seed));
  assert(sameJson(deal(), deal()), 'one seed dealt two different setups');
}

const FRAME_RATES = [7, 30, 60, 144];

export function replaysAtAnyFrameRate({ game, play }: Trial): void {
  const recording = parseRecording(JSON.parse(JSON.stringify(play.recording())));
  assert(sameJson(summary(replay(game, recording)), summary(play)), 'the replay differs from the play');
  for (const rate of FRAME_RATES) {
    const playhead = new Playhead(game, recording);
    for (let time = 0; time < recording.until; time += 1000 / rate) {
      // A view takes a scene every frame, and that must change nothing either.
      playhead.seek(time).scene(0);
    }
    const end = playhead.seek(recording.until);
    assert(sameJson(summary(end), summary(play)), `the replay differs at ${rate} frames a second`);
  }
}

function summary(play: Play): unknown {
  return [play.recording(), play.outcome, watchers(play).map((seat) => play.scene(seat))];
}

/** Wrecks every scene that it is given. Neither the play nor its recording may notice. */
export function sharesNothing({ game, play }: Trial): void {
  const recording = play.recording();
  const untouched = JSON.stringify(recording);
  const kept: [Json, string][] = [];
  const end = eachPosition(game, recording, (position) => {
    for (const seat of watchers(position)) {
      const scene = position.scene(seat);
      const text = JSON.stringify(scene);
      assert(isPlain(scene), 'a scene holds something that JSON cannot carry');
      kept.push([scene, text]);
      wreck(position.scene(seat));
      assert(JSON.stringify(position.scene(seat)) === text, 'changing a scene changed the state');
    }
  });
  assert(
    kept.every(([scene, text]) => JSON.stringify(scene) === text),
    'a later move changed an earlier scene',
  );
  assert(JSON.stringify(end.recording()) === untouched, 'playing changed the setup or an input');
}

function isPlain(value: unknown): boolean {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value !== 'object') return Number.isFinite(value);
  const isData = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isData && Object.values(value).every(isPlain);
}

function wreck(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    wreck(inner);
    Reflect.set(value, key, 'wrecked');
  }
  if (Array.isArray(value)) Reflect.set(value, 'length', value.length + 1);
}

/** A twin differs only in secrets, so a seat that can tell the two apart has seen one. Returns whether there was a twin. */
export function keepsSecrets({ game, tester, play, below }: Trial): boolean {
  const whole = play.recording();
  const moves = below(play.moves + 1);
  const position = new Playhead(game, whole).seek(whole.log[moves - 1]?.[0] ?? 0, moves);
  const recording = position.recording();

  const twins = watchers(position).filter((seat) => {
    const twin = tester.twin?.(recording, seat, position.scene(seat), below);
    if (!twin || sameJson(twin, recording)) return false;
    const alike = sameJson(seenBy(seat, game, twin), seenBy(seat, game, recording));
    assert(alike, `${seat === null ? 'a spectator' : `seat ${seat}`} can tell a play from its twin`);
    return true;
  });
  return twins.length > 0;
}

function seenBy(seat: Seat | null, game: Game, recording: Recording): Json[] {
  const scenes: Json[] = [];
  eachPosition(game, recording, (position) => scenes.push(position.scene(seat)));
  return scenes;
}

const NONSENSE: readonly Json[] = [null, true, -1, 0.5, 1e300, '', 'nonsense', [], [[]], {}];

/** Spoils one part of a level, a setup and an input. Each must either still work or be refused as `BadInput`. */
export function refusesNonsense({ game, level, play, below }: Trial): void {
  const input = play.recording().log[0]?.[2] ?? null;
  const uses: [Json, (spoilt: Json) => unknown][] = [
    [level, (spoilt) => new Play(game, game.deal(game.parseLevel(spoilt), below))],
    [play.setup, (spoilt) => new Play(game, spoilt).scene(0)],
    [input, (spoilt) => new Play(game, play.setup).send(0, spoilt)],
  ];
  for (const [data, use] of uses) {
    for (const nonsense of NONSENSE) {
      try {
        use(spoil(data, nonsense, below));
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
      }
    }
  }
}

function spoil(data: Json, nonsense: Json, below: Below): Json {
  if (typeof data !== 'object' || data === null) return nonsense;
  const entries = Object.entries(data);
  const chosen = below(entries.length + 1);
  if (chosen === entries.length) return nonsense;
  const spoilt = entries.map(([key, value], index): [string, Json] => [
    key,
    index === chosen ? spoil(value, nonsense, below) : value,
  ]);
  return Array.isArray(data) ? spoilt.map(([, value]) => value) : Object.fromEntries(spoilt);
}
