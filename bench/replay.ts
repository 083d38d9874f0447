// Undo, resume and seeking all replay the log, so its length must cost no more than its share.
import { Play } from '../src/core/play.ts';
import { seededRandom } from '../src/core/random.ts';
import { replay } from '../src/core/replay.ts';
import { loadGame } from '../src/games/index.ts';
import { rules } from '../src/games/mines/rules/index.ts';
import { leastCpuMs } from './cpu-time.ts';
import type { Figure } from './figure.ts';

export async function measure(): Promise<Figure[]> {
  const game = await loadGame('mines');
  const figures: Figure[] = [];
  for (const [width, height, mines] of [
    [30, 16, 99],
    [255, 255, 13_000],
  ] as const) {
    const level = { width, height, mines, start: 'safe', finish: 'open', first: 0 };
    const play = new Play(game, game.deal(level, seededRandom(1)));
    const contents = rules.parseSetup(play.setup).rows.join('').split('');
    // The last cells stay covered, so that there is still a move to undo.
    for (const [cell, content] of contents.slice(0, -2 * width).entries()) {
      play.advance(cell * 100);
      play.send(0, { kind: content === '*' ? 'flag' : 'open', cell });
    }
    const recording = play.recording();
    const [resume, undo] = [leastCpuMs(() => replay(game, recording)), leastCpuMs(() => play.rewind(1))];
    figures.push({
      what: `${width}×${height} after ${recording.log.length} moves`,
      value: `resume ${resume.toFixed(1)} ms, undo ${undo.toFixed(1)} ms`,
    });
  }
  return figures;
}
