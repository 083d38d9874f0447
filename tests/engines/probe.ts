// Bundled and run in each engine.
import { digest } from '../../src/core/digest.ts';
import { cosine, sine } from '../../src/core/maths.ts';
import { seededRandom } from '../../src/core/random.ts';
import { parseRecording } from '../../src/core/recording.ts';
import { loadGame } from '../../src/games/index.ts';
import { pin } from '../../src/testing/pin.ts';
import { randomPlay } from '../../src/testing/random-play.ts';
import { marbles, marblesTester } from '../support/toys.ts';

globalThis.probe = async (recordings) => {
  const pins = [];
  for (const raw of recordings) pins.push(pin(await loadGame(raw.game), parseRecording(raw)));
  const angles = Array.from({ length: 7201 }, (_, step) => step / 10 - 360);
  const below = seededRandom('engines');
  const rolled = randomPlay(marbles, marblesTester, marbles.levels.pair, seededRandom(3));
  return JSON.stringify({
    pins,
    maths: digest(angles.map((angle) => [sine(angle), cosine(angle)])),
    random: digest(angles.map((_, step) => below(1 + step * 500_000))),
    clock: pin(marbles, rolled.recording()).scenes,
  });
};
