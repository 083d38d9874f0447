import { expect, test } from 'vitest';
import { Play } from '../../core/play.ts';
import { seededRandom } from '../../core/random.ts';
import { CoachClient } from '../../ui/cards/coach/client.ts';
import { game } from './game.ts';

function lesson(rules) {
  const play = new Play(game, game.deal({ rules, source: 'easy' }, seededRandom(rules)));
  return {
    play,
    client: new CoachClient({ ask: async (question) => game.coach(play.recording(), question) }),
  };
}

test.each(['scorpion', 'pyramid', 'canfield'])(
  'the hints of %s keep to one line through draws and auto-play, and win',
  async (rules) => {
    const { play, client } = lesson(rules);
    let { inputs } = await client.line();
    while (!play.outcome) {
      expect(play.send(0, { ...inputs[0], auto: true })).toBeUndefined();
      client.noteMove(play.scene(0));
      const next = (await client.line()).inputs;
      expect(next.length).toBeLessThan(inputs.length);
      if (rules !== 'canfield') expect(next).toEqual(inputs.slice(1));
      inputs = next;
    }
    expect(play.outcome.winners).toEqual([0]);
  },
);

test('the coach finds the draw that lost a game', async () => {
  const { play, client } = lesson('tripeaks');
  const verdicts = [];
  while (play.send(0, { kind: 'draw' }) === undefined) verdicts.push(await client.verdict());
  expect(verdicts.at(-1)).toBe('impossible');
  expect(await client.ask({ ask: 'review' })).toMatchObject({
    kind: 'went-wrong',
    certain: true,
    inputs: verdicts.indexOf('impossible'),
    step: { kind: 'draw' },
  });
});
