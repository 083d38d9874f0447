import { toSavedPlay } from '../../src/web/base/storage/saved-play.ts';
import { move, playOf } from './mines.ts';

/** A saved play of `.*.*.`: `open 2, open 4` wins it, and `open 1` loses. Its last move comes at `ms`. */
export function savedPlay(id, moves, { ms = 1000, assisted = false, ...label } = {}) {
  const play = playOf(['.*.*.'], { start: 'safe', first: 0 });
  const all = ['open 0', ...moves.split(', ').filter(Boolean)];
  for (const [index, text] of all.entries()) {
    if (index > 0) play.advance(play.time + 10);
    if (index > 0 && index === all.length - 1 && text.startsWith('open')) play.advance(ms);
    move(play, text);
  }
  play.advance(ms);
  if (assisted) play.markAssisted();
  return toSavedPlay(play, { id, playedAt: 1, givenUp: false, challenge: null, ...label }, []);
}
