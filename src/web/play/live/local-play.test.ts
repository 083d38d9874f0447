import { describe, expect, test } from 'vitest';
import { marbles } from '../../../../tests/support/toys.ts';
import { Play } from '../../../core/play.ts';
import { game as mines } from '../../../games/mines/game.ts';
import { LocalPlay } from './local-play.ts';

const LEVEL = { width: 5, height: 1, mines: 2, start: 'safe', finish: 'open' };
const SETUP = { rows: ['.*.*.'], start: 'safe', first: 0, finish: 'open' };

function sitDown(beginning = { play: new Play(mines, mines.lateDeal.standIn(LEVEL)), undealt: LEVEL }) {
  const world = {
    ms: 5000,
    dealt: [],
    now: () => world.ms,
    deal: (level) => (world.dealt.push(level), Promise.resolve(SETUP)),
    coach: (recording) => Promise.resolve(marbles.coach(recording)),
    choose: (scene) => ((world.shown = scene), Promise.resolve(mines.choose(scene))),
    changed() {},
  };
  const local = new LocalPlay(beginning, world);
  const send = (kind, cell) => local.port.send(0, { kind, cell });
  return { world, local, send, faces: () => local.play.scene(0).rows[0] };
}

test('the clock starts with the first opened cell, stops at the end, and counts milliseconds', async () => {
  const { world, local, send } = sitDown();
  await send('flag', 1);
  world.ms += 9000;
  expect(local.time).toBe(0);
  await send('open', 0);
  world.ms += 1234;
  await send('open', 3);
  world.ms += 9000;
  expect([local.time, local.play.recording().until]).toEqual([1234, 1234]);
});

test.each([undefined, { play: new Play(mines, SETUP) }])(
  'a flag undone before the first click is no help, but one undone after it is: %#',
  async (beginning) => {
    const { local, send } = sitDown(beginning);
    await send('flag', 1);
    local.undo();
    await send('open', 0);
    expect(local.play.recording().assisted).toBe(false);
    await send('flag', 1);
    local.undo();
    expect(local.play.recording().assisted).toBe(true);
  },
);

describe('mines are laid after the first click', () => {
  test('round that click, and the flags set before it stay', async () => {
    const { world, send, faces } = sitDown();
    await send('flag', 1);
    expect(await send('open', 1)).toBe('flagged');
    expect(world.dealt).toEqual([]);
    await send('open', 0);
    expect(world.dealt).toEqual([{ ...LEVEL, first: 0 }]);
    expect(faces()).toBe('1F###');
  });

  test('once, and clicks made meanwhile follow in order', async () => {
    const { world, send, faces } = sitDown();
    await Promise.all([send('open', 0), send('open', 2), send('flag', 3)]);
    expect(world.dealt).toHaveLength(1);
    expect(faces()).toBe('1#2F#');
  });

  test('and a cancelled deal leaves the board covered for another click', async () => {
    const { world, local, send, faces } = sitDown();
    const { deal } = world;
    world.deal = () => Promise.resolve(undefined);
    expect(await send('open', 0)).toBe('not-dealt');
    expect([faces(), local.dealt]).toEqual(['#####', false]);
    world.deal = deal;
    await send('open', 0);
    expect(faces()).toBe('1####');
  });

  test('and clicks that waited for a cancelled deal do not start another', async () => {
    const { world, send } = sitDown();
    world.deal = (level) => (world.dealt.push(level), Promise.resolve(undefined));
    expect(await Promise.all([send('open', 0), send('open', 2)])).toEqual(['not-dealt', 'not-dealt']);
    expect(world.dealt).toHaveLength(1);
  });
});

test('the computer player is shown only the scene, and costs the record even before the deal', async () => {
  const { world, local } = sitDown();
  const scene = local.play.scene(0);
  await local.port.send(0, await local.port.help.choose(0, new AbortController().signal));
  expect(world.shown).toEqual(scene);
  expect([local.dealt, local.play.recording().assisted]).toEqual([true, true]);
});

test('earlier scenes can be looked at in any order, at no cost, and follow the moves', async () => {
  const { local, send } = sitDown();
  const after = (inputs) => local.port.help.sceneAfter(0, inputs).rows[0];
  await send('open', 0);
  await send('flag', 1);
  expect([2, 0, 1].map(after)).toEqual(['1F###', '#####', '1####']);
  await send('open', 2);
  expect([after(3), local.play.recording().assisted]).toEqual(['1F2##', false]);
});

test('a pause stops the clock and takes no input', async () => {
  const { world, local, send } = sitDown();
  await send('open', 0);
  world.ms += 100;
  local.pause();
  world.ms += 60_000;
  expect(await send('open', 2)).toBe('paused');
  local.resume();
  world.ms += 50;
  expect(local.time).toBe(150);
});

describe('undo', () => {
  test('and redo retrace the moves, until a new move drops the redo', async () => {
    const { local, send, faces } = sitDown();
    for (const [kind, cell] of [
      ['open', 0],
      ['flag', 1],
      ['open', 2],
    ])
      await send(kind, cell);
    local.undo(2);
    expect(faces()).toBe('1####');
    local.redo();
    expect(faces()).toBe('1F###');
    await send('flag', 3);
    expect([local.canRedo.value, local.play.recording().assisted]).toEqual([false, true]);
  });

  test('takes back a loss, and the clock goes on from where it stopped', async () => {
    const { world, local, send } = sitDown();
    await send('open', 0);
    world.ms += 300;
    await send('open', 1);
    world.ms += 9000;
    local.undo();
    world.ms += 20;
    expect([local.over.value, local.time]).toEqual([false, 320]);
  });

  test('does not take back a win', async () => {
    const { local, send } = sitDown();
    for (const cell of [0, 2, 4]) await send('open', cell);
    local.undo();
    expect([local.over.value, local.play.recording().assisted]).toEqual([true, false]);
  });
});

describe('a game with a clock', () => {
  const marblePlay = () => sitDown({ play: new Play(marbles, { seats: 1, seed: 1 }) });

  test('shows a scene only on the frames in which it stepped, and ends by itself', async () => {
    const { world, local } = marblePlay();
    const rolling = [];
    for (const aim of [1, 2, 3]) await local.port.send(0, aim);
    local.port.watch(0, (scene) => rolling.push(scene.rolling));
    for (const frame of [5, 5, 10, 2000, 16]) {
      world.ms += frame;
      local.tick();
    }
    expect(rolling).toEqual([30, 29, 0]);
    expect([local.over.value, local.time]).toEqual([true, 500]);
  });

  test('is assisted once its coach has been asked', async () => {
    const { local } = marblePlay();
    await local.port.send(0, 1);
    expect(await local.port.help.ask('how many?', new AbortController().signal)).toBe(1);
    expect(local.play.recording().assisted).toBe(true);
  });
});
