// What a user might write. The test copies it beside an installed package.
import { BadInput, type Game, loadGame, parseRecording, Play, type Recording, replay } from 'pastimery';
import { pin } from 'pastimery/testing';

const game: Game = await loadGame('mines');
const play = new Play(game, { rows: ['..*'], start: 'safe', first: 0, finish: 'open' });
play.advance(1500);
const refusals = [0, 2].map((cell) => play.send(0, { kind: 'open', cell }));
const recording: Recording = parseRecording(JSON.parse(JSON.stringify(play.recording())));
const badInput = await loadGame('chess').catch((error: unknown) => error instanceof BadInput);

console.log(
  JSON.stringify({
    refusals,
    outcome: replay(game, recording).outcome,
    ms: pin(game, recording).ms,
    badInput,
  }),
);
